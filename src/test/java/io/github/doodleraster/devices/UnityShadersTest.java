package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.sprite.shader.ShaderSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the HLSL of the Unity shaders with glslang. Unity's headers are not to be had, so their
 * few names are declared here, and nothing checks the ShaderLab around the programs.
 */
@Tag("live")
class UnityShadersTest {
  private static final String BUILT_IN =
      "float4x4 UNITY_MATRIX_M, UNITY_MATRIX_VP; float4 _Time, _ScreenParams;";
  private static final String URP = BUILT_IN + "float4 unity_SpriteProps, unity_SpriteColor;";

  @TempDir Path folder;

  @Test
  void everyVariantCompilesForBothPipelines() throws IOException {
    List<String> programs = programs("Doodle.shader");
    assertThat(programs).hasSize(2);
    for (String program : programs) {
      for (String snap : List.of("", "#define PIXELSNAP_ON\n")) {
        assertThat(compile(snap + program)).contains("(Sin)");
        assertThat(compile(snap + "#define DOODLE_PORTABLE\n" + program))
            .contains("DoodlePortableOffset")
            .doesNotContain("(Sin)");
      }
    }
  }

  @Test
  void theProbeCompiles() throws IOException {
    assertThat(compile(programs("DoodleProbe.shader").get(0))).contains("(Sin)");
  }

  /** Each program of a ShaderLab file, as Unity puts it together. */
  private static List<String> programs(String file) {
    String text =
        ShaderSources.text(file)
            .replace("#include \"Doodle.hlsl\"", ShaderSources.text("Doodle.hlsl"))
            .replace("#include \"UnityCG.cginc\"", BUILT_IN)
            .replaceAll("#include \"Packages/.*universal/ShaderLibrary/Core.hlsl\"", URP);
    String shared = String.join("", blocks("HLSLINCLUDE", text));
    return blocks("HLSLPROGRAM", text).stream().map(program -> shared + program).toList();
  }

  private static List<String> blocks(String keyword, String text) {
    return Pattern.compile("(?s)" + keyword + "(.*?)ENDHLSL")
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** Compiles both stages, and returns the SPIR-V of the vertex stage as text. */
  private String compile(String program) throws IOException {
    assertThat(compile(program, "fragment", "frag")).contains("OriginUpperLeft", "Store");
    return compile(program, "vertex", "vert");
  }

  private String compile(String program, String pragma, String stage) throws IOException {
    String entry = program.split("#pragma " + pragma + " ")[1].lines().findFirst().orElseThrow();
    Files.writeString(folder.resolve("pass." + stage), program);
    String glslang = Programs.need("glslangValidator");
    String said =
        Programs.run(
            new ProcessBuilder(glslang, "-D", "-V", "-Od", "-H", "-e", entry, "pass." + stage)
                .directory(folder.toFile()),
            folder);
    assertThat(said).doesNotContain("WARNING");
    return said;
  }
}
