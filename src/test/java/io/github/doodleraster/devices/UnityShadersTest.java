package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.sprite.shader.ShaderSources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the HLSL of the Unity shaders with glslang. Nothing checks the ShaderLab around the
 * programs.
 *
 * <p>A few declarations stand in for Unity's headers, unless {@code -Ddoodle.unityHeaders} lists
 * two folders: the built-in shaders' {@code CGIncludes}, and the one that holds URP's {@code
 * Packages}.
 */
@Tag("live")
class UnityShadersTest {
  private static final String HEADERS = System.getProperty("doodle.unityHeaders");
  private static final String URP = "Packages/com.unity.render-pipelines.universal/";
  private static final String COMMON =
      "float4x4 UNITY_MATRIX_M, UNITY_MATRIX_VP; float4 _Time, _ScreenParams;";
  private static final Map<String, String> STAND_INS =
      Map.of(
          "UnityCG.cginc",
          COMMON,
          URP + "ShaderLibrary/Core.hlsl",
          COMMON + "float4 unity_SpriteProps, unity_SpriteColor;",
          URP + "Shaders/2D/Include/Core2D.hlsl",
          "float3 UnityFlipSprite(float3 position, float2 flip) { return position; }");

  /** What Unity's compiler defines for Direct3D 11 and {@code #pragma target 3.5}. */
  private static final List<String> DEFINES =
      List.of("-DSHADER_API_D3D11", "-DSHADER_TARGET=35", "-DUNITY_COMPILER_HLSL");

  @TempDir Path folder;

  @Test
  void urpsFlipIsReadByUnitysOwnFunction() throws IOException {
    assertThat(compile(programs("Doodle.shader").get(0)))
        .containsPattern("FunctionCall .*UnityFlipSprite");
  }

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
        including(ShaderSources.text(file), "Doodle.hlsl", ShaderSources.text("Doodle.hlsl"));
    if (HEADERS == null) {
      for (String header : STAND_INS.keySet()) {
        text = including(text, header, STAND_INS.get(header));
      }
    }
    String shared = String.join("", blocks("HLSLINCLUDE", text));
    return blocks("HLSLPROGRAM", text).stream().map(program -> shared + program).toList();
  }

  private static String including(String text, String header, String contents) {
    return text.replace("#include \"" + header + "\"", contents);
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
    List<String> command = new ArrayList<>(List.of(glslang, "-D", "-V", "-Od", "-H", "-e", entry));
    command.addAll(DEFINES);
    if (program.contains(URP)) {
      // Its headers overload functions for half and for float, which are one type to glslang.
      for (String size : List.of("", "2", "3", "4", "2x2", "3x3", "4x4")) {
        command.add("-Dhalf" + size + "=double" + size);
        command.add("-Dmin16float" + size + "=double" + size);
      }
    }
    command.add("-DSHADER_STAGE_" + pragma.toUpperCase(Locale.ROOT));
    for (String headers : HEADERS == null ? new String[0] : HEADERS.split(File.pathSeparator)) {
      command.add("-I" + Path.of(headers).toAbsolutePath());
    }
    command.add("pass." + stage);
    String said = Programs.run(new ProcessBuilder(command).directory(folder.toFile()), folder);
    assertThat(said).doesNotContain("WARNING");
    return said;
  }
}
