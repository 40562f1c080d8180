package io.github.doodleraster.sprite;

/** Whether a sprite's texels have been multiplied by their alpha when the shader reads them. */
public enum TextureAlpha {
  /** They have not, as in Unity. */
  STRAIGHT,
  /** They are multiplied on upload, as in PixiJS. */
  PREMULTIPLY,
  /** The image has them multiplied already. */
  PREMULTIPLIED
}
