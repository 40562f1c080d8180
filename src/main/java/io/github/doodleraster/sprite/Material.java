package io.github.doodleraster.sprite;

/** Which of Unity's sprite shaders the doodle is added to. */
public enum Material {
  /**
   * Sprites-Diffuse, the article's base, which a sprite starts with: lit, one matrix, and pixel
   * snap in object space.
   */
  DIFFUSE,
  /**
   * Sprites-Default: unlit, the model matrix and then the camera's, and pixel snap in clip space.
   * The name is Unity's: a sprite starts with {@link #DIFFUSE}, not with this.
   */
  DEFAULT
}
