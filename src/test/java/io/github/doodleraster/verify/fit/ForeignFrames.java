package io.github.doodleraster.verify.fit;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gl.Softpipe;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.Needs;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.check.Levels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Frames that softpipe draws with hashes that the project does not have, rightly and wrongly.
 *
 * <pre>{@code
 * Shot shot = new Shot(sceneFile, ForeignHash.SINES, 0, Version.LARGER);
 * Capture capture = ForeignFrames.onSoftpipe(folder, List.of(shot)).capture(shot);
 * }</pre>
 *
 * @param folder where the frames are
 */
public record ForeignFrames(Path folder) {
  /** A mistake shows if so many pixels are so many levels apart, over their channels together. */
  private static final int SHOWING_PIXELS = 16;

  private static final int SHOWING_LEVELS = 16;

  /** GLSL that returns an offset from -0.5 to 0.5 for the point {@code p}. */
  public enum ForeignHash {
    /** A sine for each axis. */
    SINES(
        "return fract(sin(vec2(dot(p, vec3(41.3, 289.1, 7.7)) + 0.7,"
            + " dot(p, vec3(173.9, 23.3, 91.1)) + 1.9)) * 31871.37) - 0.5;"),
    /** Integer mixing of the point's bits. */
    INTEGERS(
        "uvec3 b = floatBitsToUint(p + 0.0); uint h = b.x * 0x2f0b4c47u + 0x51u;"
            + " h = (h ^ h >> 15 ^ b.y) * 0x6d2b79f1u; h = (h ^ h >> 13 ^ b.z) * 0x45d9f3b5u;"
            + " h = (h ^ h >> 16) * 0x7a3c91e7u; h ^= h >> 15;"
            + " return vec2(h >> 16, h & 65535u) / 65536.0 - 0.5;"),
    /** No sine, and one number for both axes, so that a picture shows half as many facts. */
    ONE_NUMBER(
        "vec3 q = fract(p * vec3(37.171, 53.713, 11.37) + vec3(0.31, 0.57, 0.13));"
            + " q += dot(q, q.zxy + 27.41); return vec2(fract((q.x + q.z) * q.y) - 0.5);");

    private final String body;

    ForeignHash(String body) {
      this.body = body;
    }
  }

  /** The right shader, and four mistakes. */
  public enum Version {
    RIGHT,
    STILL,
    /** 1.5 times the noise scale. */
    LARGER,
    /** Offsets from 0 to 1. */
    UNCENTRED,
    /** 7% darker. */
    DARKER;

    private Glsl applyTo(Glsl glsl) {
      return switch (this) {
        case RIGHT -> glsl;
        case STILL -> glsl.replacing("offsetAt(p) *", "vec2(0.0) *");
        case LARGER -> glsl.replacing("offsetAt(p) *", "offsetAt(p) * 1.5 *");
        case UNCENTRED -> glsl.replacing("offsetAt(p) *", "(offsetAt(p) + 0.5) *");
        case DARKER ->
            glsl.replacing("* rendererColor;", "* rendererColor * vec4(vec3(0.93), 1.0);");
      };
    }
  }

  /**
   * One frame to draw.
   *
   * @param scene a scene file with the default hash; files of one recording differ in name
   * @param seed added to the hashed point's z, for another pose
   */
  public record Shot(Path scene, ForeignHash hash, int seed, Version version) {
    /** The same frame without its mistake. */
    public Shot right() {
      return new Shot(scene, hash, seed, Version.RIGHT);
    }

    private Glsl edit(Glsl shipped) {
      String body = "p = atPose(p); p.z += " + seed + ".0; " + hash.body;
      return version.applyTo(shipped.replacing("return random3(atPose(p)).xy;", body));
    }

    @Override
    public String toString() {
      String name = scene.getFileName().toString().replace(".json", "");
      return name + "." + hash + "." + seed + "." + version;
    }
  }

  /** The scenes of the shared captures. Where they are absent, the test skips. */
  public static List<Path> sharedScenes() throws IOException {
    try (Stream<Path> files = Files.list(Needs.shared("captures/scenes"))) {
      return files.sorted().toList();
    }
  }

  /** Draws the shots, and the right version of each. Where there is no softpipe, the test skips. */
  public static ForeignFrames onSoftpipe(Path folder, List<Shot> shots) throws IOException {
    Softpipe.run(
        ForeignFrames.class,
        folder,
        shots.stream()
            .flatMap(shot -> Stream.of(shot, shot.right()))
            .distinct()
            .flatMap(s -> Stream.of(s.scene.toAbsolutePath(), s.hash, s.seed, s.version))
            .toList());
    return new ForeignFrames(folder);
  }

  /** The framebuffer's own bytes, top row first. */
  public Path image(Shot shot) {
    return folder.resolve(shot + ".png");
  }

  /** The same, for a verifier. */
  public Capture capture(Shot shot) throws IOException {
    return Capture.read(image(shot));
  }

  /** The same, as {@code 0xAARRGGBB}. */
  public int[] pixels(Shot shot) throws IOException {
    BufferedImage image = ImageIO.read(image(shot).toFile());
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** Each {@code gl_Position}, in draw order. */
  public float[] vertices(Shot shot) throws IOException {
    return FloatFile.read(folder.resolve(shot + ".clip.f32"));
  }

  /** Whether a shot differs from its right version by more than any allowance for rounding. */
  public boolean isVisiblyWrong(Shot shot) throws IOException {
    int[] wrong = pixels(shot);
    int[] right = pixels(shot.right());
    return IntStream.range(0, wrong.length)
            .filter(i -> Levels.apart(wrong[i], right[i]) >= SHOWING_LEVELS)
            .count()
        >= SHOWING_PIXELS;
  }

  /** {@code ForeignFrames FOLDER [SCENE.json HASH SEED VERSION]...}, on any OpenGL device. */
  public static void main(String[] args) throws IOException {
    ForeignFrames frames = new ForeignFrames(Path.of(args[0]));
    try (GlContext context = GlContext.open()) {
      for (int i = 1; i < args.length; i += 4) {
        frames.draw(
            context,
            new Shot(
                Path.of(args[i]),
                ForeignHash.valueOf(args[i + 1]),
                Integer.parseInt(args[i + 2]),
                Version.valueOf(args[i + 3])));
      }
      System.out.println("Recorded " + context.device());
    }
  }

  private void draw(GlContext context, Shot shot) throws IOException {
    Scene scene = SceneFiles.read(shot.scene);
    GlFrame frame = GlRenderer.render(context, scene, draw -> shot.edit(Glsl.shipped(draw)));
    Files.write(image(shot), Png.bytes(frame.width(), frame.height(), frame.rawPixels()));
    FloatFile.write(frame.vertices(), folder.resolve(shot + ".clip.f32"));
  }
}
