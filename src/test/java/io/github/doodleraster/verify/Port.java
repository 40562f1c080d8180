package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A port of the shader, written out apart from the library's own so that a test can get it wrong.
 */
final class Port {
  static final float SCALE = 0.06f;
  static final float SNAP = 0.2f;

  /** Here floor and round differ. */
  static final float TIME = 2.75f;

  /** What the scene cannot show: its flipped triangles face the front, and it is magnified. */
  static final List<String> UNSEEN = List.of("culled", "mipmaps");

  private Port() {}

  /**
   * A flipped, tinted, lit, turned and translucent sprite away from z = 0, which shows most
   * mistakes.
   */
  static Scene scene() {
    Sprite sprite =
        Sprite.of(texture())
            .withPixelsPerUnit(40)
            .withMesh(MeshShape.grid(3, 3))
            .withDoodle(Doodle.of(SCALE, SNAP))
            .withFlip(true, false)
            .withPosition(0.03f, -0.02f, 0.5f)
            .withRotation(11)
            .withTint(Rgba.of(0.9f, 0.8f, 0.7f, 0.9f))
            .withLight(0.95f, 0.85f, 0.9f);
    return Scene.of(112, 104, sprite).withTime(TIME);
  }

  /** Blocks of 4 x 4 texels round a flat, opaque middle. */
  private static Texture texture() {
    int[] blocks = new Random(5).ints(64).map(argb -> argb | 0x60000000).toArray();
    int[] texels = new int[32 * 32];
    for (int i = 0; i < texels.length; i++) {
      boolean middle = Math.abs(i % 32 - 15.5) < 8 && Math.abs(i / 32 - 15.5) < 8;
      texels[i] = middle ? 0xff4080c0 : blocks[i / 128 * 8 + i % 32 / 4];
    }
    return Texture.of(32, 32, texels);
  }

  /** The vertex shader, with one slip or respelling by name, or "" for none. */
  static VertexStage shader(String slip) {
    return (v, gpu) -> {
      float x = slip.equals("hash-before-flip") ? v.x : -v.x;
      float quotient = slip.equals("reciprocal") ? v.time * (1 / SNAP) : gpu.div(v.time, SNAP);
      float steps = slip.equals("time-floor") ? (float) Math.floor(quotient) : gpu.round(quotient);
      float held =
          slip.equals("time-unsnapped")
              ? v.time
              : SNAP * (slip.equals("time-step") ? steps + 1 : steps);
      float others = slip.equals("time-all-axes") ? held : 0;
      float seed = slip.equals("fused") ? Math.fma(SNAP, steps, x) : x + held;
      float dot =
          slip.equals("spelled-out")
              ? Math.fma(seed, 17f, (v.y + others) * 59.4f)
              : gpu.dot(
                  seed,
                  v.y + others,
                  v.z + others,
                  17f,
                  slip.equals("constant") ? 59.5f : 59.4f,
                  15f);
      float sine = gpu.sin(dot);
      float centre = slip.equals("hash-uncentred") ? 0 : 0.5f;
      float dx = gpu.fract(sine * (slip.equals("hash-swizzle") ? 0x1p21f : 0x1p18f)) - centre;
      float dy = gpu.fract(sine * 0x1p15f) - centre;
      float scale = slip.equals("no-wobble") ? 0 : slip.equals("noise-scale") ? SCALE / 2 : SCALE;
      boolean fused = slip.equals("fused");
      v.x = fused ? Math.fma(dx, scale, -v.x) : dx * scale - v.x;
      v.y = fused ? Math.fma(dy, scale, v.y) : dy * scale + v.y;
    };
  }

  /** The draws of the port with a slip in its shaders or its state. */
  static DrawList draws(String slip) {
    Scene scene = scene();
    Sprite sprite = scene.sprites().get(0);
    Texture texture = sprite.texture();
    Draw right = scene.drawList().draws().get(0);
    Draw draw =
        right.withVertexStage(((SpriteVertexStage) right.vertexStage()).withWobble(shader(slip)));
    Shading straight = Shading.STRAIGHT.withLight(0.95f, 0.85f, 0.9f);
    draw =
        switch (slip) {
          case "straight-alpha" -> draw.withFragmentStage(straight);
          case "blend-mode" -> draw.withFragmentStage(straight).withBlend(Blend.STRAIGHT);
          case "uv-origin" -> draw.withTexture(texture.withUvOrigin(UvOrigin.TOP_LEFT));
          case "wrong-filter" -> draw.withTexture(texture.withFilter(Filter.NEAREST));
          case "quad-diagonal" -> draw.withMesh(otherDiagonals(draw.mesh()));
          case "half-pixel" ->
              draw.withVertexStage(
                  draw.vertexStage()
                      .andThen((v, gpu) -> v.set(v.x - 1f / 112, v.y + 1f / 104, v.z, v.w)));
          case "hash-world-space" ->
              scene.withSprites(List.of(sprite.withBatched(true))).drawList().draws().get(0);
          default -> draw;
        };
    return scene
        .drawList()
        .withDraws(List.of(draw))
        .withColorSpace(slip.equals("srgb") ? ColorSpace.LINEAR : ColorSpace.GAMMA);
  }

  /** A cell's indices are TL TR BL, BL TR BR. */
  private static Mesh otherDiagonals(Mesh mesh) {
    int[] cells = mesh.indices();
    int[] order = {0, 1, 5, 0, 5, 2};
    return Mesh.of(
        mesh.positions(),
        mesh.uvs(),
        IntStream.range(0, cells.length).map(i -> cells[i / 6 * 6 + order[i % 6]]).toArray());
  }

  /** A frame read back with a slip in the reading. */
  static Capture capture(Frame frame, String slip) {
    return switch (slip) {
      case "upside-down" -> Capture.of(frame).withRows(Capture.Rows.BOTTOM_UP);
      case "bgra" ->
          Capture.of(
              frame.rawPixels(),
              frame.width(),
              frame.height(),
              Capture.Channels.ABGR,
              Capture.Rows.TOP_DOWN);
      case "capture-straight" -> Capture.of(frame.toImage());
      default -> Capture.of(frame);
    };
  }

  /** What a device draws with a slip. */
  static Capture on(Gpu gpu, String slip) {
    return capture(Renderer.of(gpu).render(draws(slip)), slip);
  }

  /** Top row first. */
  static Capture capture(int[] pixels, DrawList list) {
    return Capture.of(
        pixels, list.width(), list.height(), Capture.Channels.ARGB, Capture.Rows.TOP_DOWN);
  }
}
