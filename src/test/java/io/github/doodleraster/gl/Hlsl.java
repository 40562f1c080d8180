package io.github.doodleraster.gl;

import io.github.doodleraster.sprite.shader.ShaderSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The shipped HLSL include, compiled by glslang and turned into GLSL functions by spirv-cross.
 *
 * @param random3 its functions as they compile by default
 * @param portable the same with {@code DOODLE_PORTABLE} defined
 */
public record Hlsl(String random3, String portable) {
  /** Calls each function, so that none is dropped. */
  private static final String ENTRY =
      """
      #include "Doodle.hlsl"
      float4 main(float4 v : POSITION) : SV_Position {
          float4 p = DoodlePixelSnap(DoodleVertex(v.xyz, v.xy, v.x, v.y, v.z, 0u, 0u), v.zw);
          return DoodleShade(p, DoodleTint(v, v, v));
      }
      """;

  public static Hlsl compile(Path folder) throws IOException {
    Files.writeString(folder.resolve("Doodle.hlsl"), ShaderSources.text("Doodle.hlsl"));
    return new Hlsl(functions("", folder), functions("#define DOODLE_PORTABLE\n", folder));
  }

  private static String functions(String defines, Path folder) throws IOException {
    Files.writeString(folder.resolve("entry.vert"), defines + ENTRY);
    String glslang = Programs.need("glslangValidator");
    String cross = Programs.need("spirv-cross");
    Programs.run(
        new ProcessBuilder(glslang, "-D", "-V", "-Od", "-e", "main", "-o", "a.spv", "entry.vert")
            .directory(folder.toFile()),
        folder);
    String glsl =
        Programs.run(
            new ProcessBuilder(cross, "--version", "330", "--no-420pack-extension", "a.spv")
                .directory(folder.toFile()),
            folder);
    int first = glsl.lastIndexOf('\n', glsl.indexOf(" Doodle"));
    return glsl.substring(first, glsl.indexOf("vec4 _main("));
  }

  /** The shipped GLSL with its arithmetic replaced by the include's. */
  public Glsl inPlaceOf(Glsl glsl) {
    boolean isPortable = glsl.vertex().contains("portableOffset");
    String version = "#version 330 core\n";
    return calling(glsl, isPortable)
        .replacing(version, version + (isPortable ? portable : random3));
  }

  private static Glsl calling(Glsl glsl, boolean isPortable) {
    String poses = isPortable ? "uint(seed), uint(loopPoses)" : "0u, 0u";
    if (glsl.vertex().contains("offset = portableOffset")) {
      return glsl.replacing(
          "offset = portableOffset",
          "offset = DoodlePortableOffset(p, time, noiseSnap, " + poses + "); //");
    }
    return glsl.replacing(
            "p.xy += offsetAt(p) * noiseScale",
            "p = DoodleVertex(position, flip, time, noiseScale, noiseSnap, " + poses + ").xyz")
        .replacing(
            "vec4(roundEven(p.xy / p.w * halfSize) / halfSize * p.w, p.zw)",
            "DoodlePixelSnap(p, halfSize)")
        .replacing(
            "vertexColor * tint * rendererColor", "DoodleTint(vertexColor, tint, rendererColor)")
        .replacing(
            "vec4(c.rgb * c.a * light, c.a)",
            "DoodleShade(texture(sprite, uv), color) * vec4(light, 1.0)");
  }
}
