package io.github.doodleraster.sprite.shader;

import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Shaders;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/** The shaders that ship in the jar. The two GLSL dialects differ only in their first lines. */
public final class ShaderSources {

  private static final String ES_HEADER =
      "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

  private ShaderSources() {}

  /** What each file is for, in the order of the list. */
  public static Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("doodle.vert", "the effect, in GLSL");
    files.put("doodle.frag", "its sprite shading");
    files.put("boil.frag", "the same with the boil, which moves the uv, not the mesh");
    files.put("probe-png.vert", "the sine probe for any engine: triangles, saved as a PNG");
    files.put("probe-png.frag", "its fragment shader");
    files.put("probe.vert", "the sine probe, for transform feedback");
    files.put("probe.frag", "its empty fragment shader");
    files.put("probe-rgba8.vert", "the sine probe, as points that are read back as bytes");
    files.put("probe-rgba8.frag", "its fragment shader");
    files.put("Doodle.shader", "the effect for Unity, unlit: URP and built-in pipeline");
    files.put("DoodleLit.shader", "the article's lit surface shader: built-in pipeline only");
    files.put("Doodle.hlsl", "their arithmetic, in plain HLSL");
    files.put("DoodleProbe.shader", "the sine probe for Unity");
    files.put("DoodleCapture.cs", "a Unity editor script that saves a scene and a capture");
    return files;
  }

  /** Whether a file is GLSL, and so needs a dialect. */
  public static boolean isGlsl(String file) {
    return file.endsWith(".vert") || file.endsWith(".frag");
  }

  /** A GLSL file, with a doodle's hash and settings in place of the line {@code // HASH}. */
  public static String glsl(String file, Shaders dialect, Doodle doodle) {
    String header = dialect == Shaders.GLSL_330 ? "#version 330 core\n" : ES_HEADER;
    return header + text(file).replace("// HASH\n", DoodleGlsl.of(doodle));
  }

  /** {@code doodle.frag}, reading its texture where the boil says. */
  private static String boil() {
    // The hash's own uniforms belong to the vertex shader, which may have another seed.
    String portable = text("portable.glsl").replaceAll("uniform .*\n", "");
    return text("boil.glsl").replace("// PORTABLE\n", portable)
        + text("doodle.frag").replace("texture(sprite, uv)", "texture(sprite, boiled(uv))");
  }

  /** A file before a dialect and a hash are chosen. */
  public static String text(String file) {
    if (file.equals("boil.frag")) {
      return boil();
    }
    try (InputStream in = ShaderSources.class.getResourceAsStream(file)) {
      if (in == null) {
        throw new IllegalArgumentException("the jar has no shader file " + file);
      }
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
