package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Ports of each kind of doodle that is found in public, written apart from the shipped shaders.
 * Each must match exactly from a scene file alone, and so must the shipped shader for that file.
 */
@Tag("live")
class SurveyTest {
  private static final String PORT =
      """
      #version 330 core
      layout(location = 0) in vec3 position;
      layout(location = 1) in vec2 texCoord;
      layout(location = 2) in vec4 vertexColor;
      uniform mat4 mvp, model;
      uniform vec2 flip;
      uniform float time, noiseScale, noiseSnap;
      out vec2 uv;
      out vec4 color;
      float rand(vec2 c) { return fract(sin(dot(c, vec2(12.9898, 78.233))) * 43758.5453); }
      float rand1(float x) { return fract(sin(x) * 10000.0); }
      vec2 hash2(vec3 c) { return fract(sin(dot(c, vec3(127.1, 311.7, 74.7))) * vec2(43758.5, 22578.1)); }
      float snap(float t) { return noiseSnap * roundEven(t / noiseSnap); }
      void main() {
          float T = snap(time);
          vec4 p = vec4(position.xy * flip, position.z, 1.0);
          %s;
          gl_Position = mvp * p;
          %s;
          uv = texCoord;
          color = vertexColor;
      }
      """;
  private static final String HASH2 =
      "'hash': {'type': 'sine', 'weights': [127.1, 311.7, 74.7], 'factors': [43758.5, 22578.1]}";

  @TempDir Path folder;

  /** The keys, with ' for a quote; what the port does before its matrix; and what after. */
  static Stream<Arguments> ports() {
    String rand = "'hash': 'rand', ";
    String unit = rand + "'hashRange': 'unit', ";
    return Stream.of(
        Arguments.of("'hash': 'rand'", "p.xy += (rand(vec2(p.x + T, p.y)) - 0.5) * noiseScale", ""),
        Arguments.of(
            "'hash': {'type': 'sine', 'weights': 1, 'factors': 10000}, 'hashInputY': {'reads': 'y'}",
            "p.xy += (vec2(rand1(p.x + T), rand1(p.y + T)) - 0.5) * noiseScale",
            ""),
        Arguments.of(
            HASH2 + ", 'hashInput': {'time': [0, 0, 1]}",
            "p.xy += (hash2(p.xyz + vec3(0, 0, T)) - 0.5) * noiseScale",
            ""),
        Arguments.of(
            unit + "'hashInput': {'time': [1, 1]}", "p.xy += rand(p.xy + T) * noiseScale", ""),
        Arguments.of(
            HASH2 + ", 'hashRange': 'signed', 'hashOutput': 'yx', 'hashInput': {'time': [0, 1]}",
            "p.xy += (hash2(p.xyz + vec3(0, T, 0)).yx * 2.0 - 1.0) * noiseScale",
            ""),
        Arguments.of(
            unit + "'hashInput': {'time': [1, 1]}, 'hashInputY': {'time': [2, 2]}",
            "p.xy += vec2(rand(p.xy + T), rand(p.xy + 2.0 * T)) * noiseScale",
            ""),
        // The seed is 0.07 here, as a uniform: Mesa would move a constant one into the dot's sum.
        Arguments.of(
            unit + "'hashInput': {'seed': [0, 0.07]}",
            "p.xy += rand(p.xy + vec2(T, noiseScale)) * noiseScale",
            ""),
        Arguments.of(
            unit + "'timeFactor': 0.05",
            "p.xy += rand(p.xy + vec2(snap(time / 20.0), 0)) * noiseScale",
            ""),
        Arguments.of(
            unit + "'timeRounding': 'floor', 'loop': 3",
            "p.xy += rand(p.xy + vec2(noiseSnap * mod(floor(time / noiseSnap), 3.0), 0)) * noiseScale",
            ""),
        Arguments.of(
            unit + "'timeWrap': 60",
            "p.xy += rand(p.xy + vec2(snap(mod(time, 60.0)), 0)) * noiseScale",
            ""),
        Arguments.of(
            HASH2 + ", 'hashSpace': 'clip'",
            "",
            "gl_Position.xy += (hash2(gl_Position.xyz + vec3(T, 0, 0)) - 0.5) * noiseScale"),
        Arguments.of(
            HASH2 + ", 'hashSpace': 'world'",
            "p = model * p; p.xy += (hash2(p.xyz + vec3(T, 0, 0)) - 0.5) * noiseScale",
            ""),
        Arguments.of(
            unit + "'hashInput': {'reads': 'uv', 'time': [1, 1]}",
            "p.xy += rand(texCoord + T) * noiseScale",
            ""),
        Arguments.of(
            unit + "'flipOrder': 'afterHash'",
            "p.xy += rand(position.xy + vec2(T, 0)) * noiseScale",
            ""),
        Arguments.of(
            unit + "'flipOrder': 'afterOffset'",
            "p.xy = flip * (position.xy + rand(position.xy + vec2(T, 0)) * noiseScale)",
            ""));
  }

  @ParameterizedTest
  @MethodSource("ports")
  void portMatchesExactlyFromASceneFile(String keys, String before, String after)
      throws IOException {
    Scene scene = read(keys);
    try (GlContext gl = GlContext.forTest()) {
      Gpu gpu = gl.profileForTest();
      GlFrame port =
          GlRenderer.render(
              gl,
              scene,
              draw -> new Glsl(PORT.formatted(before, after), Glsl.shipped(draw).fragment()));
      Capture capture = Capture.ofReadPixels(port.pixels(), port.width(), port.height());
      Verdict verdict = Verifier.of(scene).withGpu(gpu).compare(capture);
      assertThat(verdict.isExact()).as("%s", verdict).isTrue();
      assertThat(Verifier.of(read("'motion': 'snapped'")).compare(capture).isMatch()).isFalse();
    }
  }

  @ParameterizedTest
  @MethodSource("ports")
  void shippedShaderFollowsTheSettingsWithEitherHash(String keys) throws IOException {
    Scene sine = read(keys);
    Scene portable =
        LiveScenes.each(sine, s -> s.withDoodle(s.doodle().withHash(PortableHash.of(5))));
    try (GlContext gl = GlContext.forTest()) {
      for (Scene scene : List.of(sine, portable)) {
        assertThat(GlRenderer.render(gl, scene).rawPixels())
            .isEqualTo(scene.render(gl.profileForTest()).rawPixels());
      }
    }
  }

  /** The scene with these keys, after it has been saved and read again. */
  private Scene read(String keys) throws IOException {
    Files.copy(
        Path.of("examples", "cat.png"),
        folder.resolve("cat.png"),
        StandardCopyOption.REPLACE_EXISTING);
    String json =
        "{'version': 1, 'width': 128, 'height': 128, 'time': 137.95, 'camera': {'size': 1.2}, 'sprites': [{'texture': 'cat.png',"
            + " 'mesh': {'type': 'grid', 'columns': 6, 'rows': 6}, 'position': [0.1, 0.05, 0.3], 'rotation': 9,"
            + (" 'flipX': true, 'noiseScale': 0.07, " + keys + "}]}");
    Path file = Files.writeString(folder.resolve("scene.json"), json.replace('\'', '"'));
    SceneFiles.write(SceneFiles.read(file), file);
    return SceneFiles.read(file);
  }
}
