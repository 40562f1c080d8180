package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.sprite.shader.ShaderSources;

/**
 * The shaders that ship in the jar, as the {@code shader} command prints them.
 *
 * <pre>{@code
 * glShaderSource(vertex, Shaders.GLSL_330.vertex(sprite.doodle()));
 * glShaderSource(fragment, Shaders.GLSL_330.file("doodle.frag"));
 * }</pre>
 */
public enum Shaders {
  /** GLSL 3.30, for desktop OpenGL. */
  GLSL_330,
  /** GLSL ES 3.00, for WebGL 2 and libGDX. */
  GLSL_ES_300;

  /**
   * {@code doodle.vert} with this doodle's hash and settings.
   *
   * @throws IllegalArgumentException if no shader ships for the hash
   */
  public String vertex(Doodle doodle) {
    return ShaderSources.glsl("doodle.vert", this, Require.present("doodle", doodle));
  }

  /** {@code boil.frag} with this boil's hash. */
  public String fragment(Boil boil) {
    String macro = Require.present("boil", boil).portable() ? "#define BOIL_PORTABLE\n" : "";
    return file("boil.frag").replaceFirst("\n", "\n" + macro);
  }

  /**
   * Any of the files, such as {@code probe.vert}. Unity's are the same for either version of GLSL.
   *
   * @throws IllegalArgumentException if there is none of this name; the message lists the names
   */
  public String file(String name) {
    if (!ShaderSources.files().containsKey(Require.present("name", name))) {
      throw Require.refusal("a shader's name", "one of " + ShaderSources.files().keySet(), name);
    }
    return ShaderSources.isGlsl(name)
        ? ShaderSources.glsl(name, this, Doodle.DEFAULT)
        : ShaderSources.text(name);
  }
}
