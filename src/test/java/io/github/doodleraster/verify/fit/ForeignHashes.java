package io.github.doodleraster.verify.fit;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.sprite.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Draws scenes with hashes that the project does not have, rightly and wrongly: {@code
 * ForeignHashes FOLDER SCENE.json ...} writes SCENE.HASH.VERSION.png and its vertices.
 */
public final class ForeignHashes {
  /** Two sines; integer mixing; and no sine, with one number for both axes. */
  static final List<String> HASHES =
      List.of(
          "return fract(sin(vec2(dot(p, vec3(41.3, 289.1, 7.7)) + 0.7,"
              + " dot(p, vec3(173.9, 23.3, 91.1)) + 1.9)) * 31871.37) - 0.5;",
          "uvec3 b = floatBitsToUint(p + 0.0); uint h = b.x * 0x2f0b4c47u + 0x51u;"
              + " h = (h ^ h >> 15 ^ b.y) * 0x6d2b79f1u; h = (h ^ h >> 13 ^ b.z) * 0x45d9f3b5u;"
              + " h = (h ^ h >> 16) * 0x7a3c91e7u; h ^= h >> 15;"
              + " return vec2(h >> 16, h & 65535u) / 65536.0 - 0.5;",
          "vec3 q = fract(p * vec3(37.171, 53.713, 11.37) + vec3(0.31, 0.57, 0.13));"
              + " q += dot(q, q.zxy + 27.41); return vec2(fract((q.x + q.z) * q.y) - 0.5);");

  static final List<String> WRONG = List.of("still", "larger", "uncentred", "darker");

  private ForeignHashes() {}

  /**
   * Records the device that {@link GlContext} opens. Each scene has one hash for wrong versions.
   */
  public static void main(String[] args) throws IOException {
    try (GlContext context = GlContext.open()) {
      for (int i = 1; i < args.length; i++) {
        Path file = Path.of(args[i]);
        Scene scene = SceneFiles.read(file);
        String name = args[0] + "/" + file.getFileName().toString().replace(".json", ".");
        for (int hash = 0; hash < HASHES.size(); hash++) {
          record(context, scene, hash, "right", name + hash);
        }
        for (int k = 0; k < WRONG.size(); k++) {
          record(context, scene, (i + k) % HASHES.size(), WRONG.get(k), name + WRONG.get(k));
        }
      }
      System.out.println("Recorded " + context.device());
    }
  }

  private static void record(GlContext context, Scene scene, int hash, String version, String name)
      throws IOException {
    GlFrame frame = GlRenderer.render(context, scene, d -> edit(Glsl.shipped(d), hash, version));
    Files.write(
        Path.of(name + ".png"), Png.bytes(frame.width(), frame.height(), frame.rawPixels()));
    FloatFile.write(frame.vertices(), Path.of(name + ".clip.f32"));
  }

  private static Glsl edit(Glsl shipped, int hash, String version) {
    Glsl glsl =
        shipped.replacing("return random3(atPose(p)).xy;", "p = atPose(p); " + HASHES.get(hash));
    return switch (version) {
      case "still" -> glsl.replacing("offsetAt(p) *", "vec2(0.0) *");
      case "larger" -> glsl.replacing("offsetAt(p) *", "offsetAt(p) * 1.5 *");
      case "uncentred" -> glsl.replacing("offsetAt(p) *", "(offsetAt(p) + 0.5) *");
      case "darker" ->
          glsl.replacing("* rendererColor;", "* rendererColor * vec4(vec3(0.93), 1.0);");
      default -> glsl;
    };
  }
}
