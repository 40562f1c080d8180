package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gl.Glsl.Extras;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * The shaders in the resource folder {@code stages}, as a user would write them in Java. NVIDIA's
 * frames of them are committed, so a change to a scene or to the GLSL needs a new recording.
 */
final class GameShaders {
  private static final int WIDTH = 128;
  private static final int HEIGHT = 96;
  private static final float TIME = 1.3f;
  private static final int OPAQUE = 0xff000000;

  /** Off the centre and a little turned, so that nothing lines up with the pixels. */
  static final Matrix MVP =
      Matrix.translate(0.03f, -0.02f, 0)
          .times(Matrix.scale(0.62f, 0.83f, 1))
          .times(Matrix.rotate(7));

  private static final Texture CAT = LiveScenes.CAT;
  static final Texture NOISE =
      grey(16, new Random(1).ints(256, 0, 256).toArray()).withWrap(Wrap.REPEAT);
  static final Texture BRICKS = bricks();

  private GameShaders() {}

  static List<GameShader> all() {
    return List.of(
        dissolve(),
        grass(),
        outline(),
        post(),
        ripple(),
        sdf(),
        shock(),
        grain(),
        tiles(),
        palette(),
        scanlines(),
        pixelate(),
        haze());
  }

  private static GameShader dissolve() {
    FragmentStage stage =
        (f, gpu) -> {
          float n = f.sample(NOISE, f.u() * 1.5f, f.v() * 1.5f).r();
          float cut = gpu.fract(f.time() * 0.3f);
          if (n < cut) {
            return f.discard();
          }
          Rgba c = f.sample(f.u(), f.v());
          float glow = 1 - gpu.smoothstep(cut, cut + 0.1f, n);
          return Rgba.of(
                  gpu.mix(c.r(), 1, glow),
                  gpu.mix(c.g(), 0.5f, glow),
                  gpu.mix(c.b(), 0, glow),
                  c.a())
              .premultiplied();
        };
    return of("dissolve", square(CAT, stage), extras(NOISE, null))
        .wrong("kept", "if (n < cut) discard;", "")
        .wrong("early", "time * 0.3", "time * 0.25")
        .wrong("yellow", "1.0, 0.5, 0.0", "1.0, 0.8, 0.0");
  }

  private static GameShader grass() {
    Mesh mesh = grid(6);
    float[] weights = new float[mesh.vertexCount()];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = mesh.uvs()[2 * i + 1];
    }
    VertexStage sway =
        (v, gpu) -> {
          float s = gpu.sin(gpu.mad(v.x, 3, v.time)) * weights[v.index];
          v.x = gpu.mad(s, 0.15f, v.x);
          gpu.transform(MVP, v);
          v.varying[0] = s;
        };
    FragmentStage shade =
        (f, gpu) -> {
          float k = gpu.mad(f.varying(0), 0.3f, 0.7f);
          return f.sample(f.u(), f.v()).times(Rgba.of(k, k, k)).premultiplied();
        };
    Draw draw = Draw.of(mesh, CAT, sway).withVaryings(1).withFragmentStage(shade);
    return of("grass", "grass", "grass", draw, extras(null, weights))
        .wrong("unweighted", " * weight", "")
        .wrong("unshaded", "bend = s", "bend = 0.0");
  }

  private static GameShader outline() {
    float du = 1f / CAT.width();
    float dv = 1f / CAT.height();
    float flash = 0.25f;
    FragmentStage stage =
        (f, gpu) -> {
          Rgba c = f.sample(f.u(), f.v());
          float across = f.sample(f.u() + du * 2, f.v()).a() - f.sample(f.u() - du * 2, f.v()).a();
          float up = f.sample(f.u(), f.v() + dv * 2).a() - f.sample(f.u(), f.v() - dv * 2).a();
          float edge = gpu.step(0.5f, gpu.length(across, up)) * gpu.clamp(1 - c.a(), 0, 1);
          return Rgba.of(
              gpu.mad(gpu.mix(c.r(), 1, flash), c.a(), edge),
              gpu.mad(gpu.mix(c.g(), 1, flash), c.a(), 0.8f * edge),
              gpu.mix(c.b(), 1, flash) * c.a(),
              gpu.clamp(c.a() + edge, 0, 1));
        };
    Map<String, float[]> floats =
        Map.of("mvp", MVP.toArray(), "texel", new float[] {du, dv}, "flash", new float[] {flash});
    return of("outline", square(CAT, stage), new Extras(floats, null, null))
        .wrong("magenta", "1.0));\n}", "1.0));\n  result = vec4(1.0, 0.0, 1.0, 1.0);\n}")
        .wrong("thick", "texel * 2.0", "texel * 4.0")
        .wrong("unlit", "vec3(1.0), flash", "vec3(1.0), 0.0");
  }

  private static GameShader post() {
    Scene first =
        LiveScenes.each(
            LiveScenes.BASE, s -> s.withDoodle(s.doodle().withHash(PortableHash.of(7))));
    FragmentStage stage =
        (f, gpu) -> {
          float x = f.u() - 0.5f;
          float y = f.v() - 0.5f;
          float r = f.sample(gpu.mad(x, 0.02f, f.u()), gpu.mad(y, 0.02f, f.v())).r();
          float g = f.sample(f.u(), f.v()).g();
          float b = f.sample(gpu.mad(x, -0.02f, f.u()), gpu.mad(y, -0.02f, f.v())).b();
          float k = gpu.mad(gpu.dot(x, y, x, y), -1.2f, 1);
          return Rgba.of(r * k, g * k, b * k);
        };
    Draw draw =
        Draw.of(grid(1), Texture.of(first.drawList()), VertexStage.transform(Matrix.IDENTITY))
            .withFragmentStage(stage);
    return of("post", draw, new Extras(Map.of("mvp", Matrix.IDENTITY.toArray()), null, null))
        .wrong("no-vignette", "-1.2", "0.0")
        .wrong("fringes", "p * 0.02", "p * 0.08");
  }

  private static GameShader ripple() {
    VertexStage stage =
        (v, gpu) -> {
          float x = v.x + 0.01f;
          float y = v.y + 0.01f;
          float inverse = gpu.inversesqrt(gpu.dot(x, y, x, y));
          float push = gpu.exp(-gpu.length(v.x, v.y)) * 0.2f;
          v.x = gpu.mad(x * inverse, push, v.x);
          v.y = gpu.mad(y * inverse, push, v.y);
          gpu.transform(MVP, v);
        };
    return of("ripple", "ripple", "plain", Draw.of(grid(7), CAT, stage), extras(null, null))
        .wrong("weak", "* 0.2", "* 0.1")
        .wrong("inward", "+=", "-=");
  }

  private static GameShader sdf() {
    FragmentStage stage =
        (f, gpu) -> {
          float d = f.sample(f.u(), f.v()).r();
          float w = f.fwidth(d) + 0.001f;
          float a = gpu.smoothstep(0.5f - w, 0.5f + w, d);
          return Rgba.of(0.1f, 0.1f, 0.4f, a).premultiplied();
        };
    return of("sdf", square(ring(), stage), extras(null, null))
        .subtlyWrong("0.51", "0.5 - w, 0.5 + w", "0.51 - w, 0.51 + w")
        .wrong("bold", "0.5 - w, 0.5 + w", "0.42 - w, 0.42 + w")
        .wrong("moved", "sprite, uv", "sprite, uv + 0.02")
        .subtlyWrong("blurred", "fwidth(d)", "fwidth(d) * 3.0");
  }

  private static GameShader shock() {
    FragmentStage stage =
        (f, gpu) -> {
          float x = f.u() - 0.5f;
          float y = f.v() - 0.5f;
          float d = gpu.length(x, y) - 0.25f;
          float push = gpu.exp(d * d * -200) * 0.03f;
          float inverse = gpu.inversesqrt(gpu.dot(x, y, x, y));
          Rgba c = f.sample(gpu.mad(x * inverse, push, f.u()), gpu.mad(y * inverse, push, f.v()));
          float k = gpu.mad(gpu.mod(gpu.atan(y, x) + f.time(), 0.7f), 0.5f, 0.6f);
          return c.times(Rgba.of(k, k, k)).premultiplied();
        };
    return of("shock", square(CAT, stage), extras(null, null))
        .wrong("flat", "ring * 0.03", "ring * 0.0")
        .wrong("mirrored", "atan(p.y, p.x)", "atan(p.x, p.y)");
  }

  private static GameShader grain() {
    FragmentStage stage =
        (f, gpu) -> {
          Rgba c = f.sample(f.u(), f.v());
          float angle = gpu.dot(f.u() + f.time(), f.v() + f.time(), 12.9898f, 78.233f);
          float n = gpu.fract(gpu.sin(angle) * 43758.5453f) - 0.5f;
          return Rgba.of(
                  gpu.mad(n, 0.16f, c.r()),
                  gpu.mad(n, 0.16f, c.g()),
                  gpu.mad(n, 0.16f, c.b()),
                  c.a())
              .premultiplied();
        };
    return of("grain", square(CAT, stage), extras(null, null))
        .subtlyWrong("missing", "* 0.16", "* 0.0")
        .subtlyWrong("half", "* 0.16", "* 0.08")
        .wrong("double", "* 0.16", "* 0.32")
        .wrong("dark", "(c.rgb +", "(c.rgb * 0.8 +");
  }

  private static GameShader tiles() {
    FragmentStage stage = (f, gpu) -> f.sample(f.u() * 3, f.v() * 3).premultiplied();
    return of("tiles", square(BRICKS, stage), extras(null, null))
        .wrong("sharp", "uv * 3.0)", "uv * 3.0, -1.585)")
        .wrong("untiled", "uv * 3.0", "uv")
        .wrong("swapped", "c.rgb", "c.bgr")
        .subtlyWrong("larger", "uv * 3.0", "uv * 2.8")
        .subtlyWrong("blurred", "uv * 3.0)", "uv * 3.0, 1.0)");
  }

  private static GameShader palette() {
    Texture palettes =
        Texture.of(8, 2, new Random(2).ints(16).map(it -> it | OPAQUE).toArray())
            .withFilter(Filter.NEAREST);
    Texture indices =
        grey(12, new Random(3).ints(144, 0, 8).map(it -> 32 * it + 16).toArray())
            .withFilter(Filter.NEAREST);
    FragmentStage stage =
        (f, gpu) -> {
          Rgba c = f.sample(f.u(), f.v());
          Rgba swapped = f.sample(palettes, c.r(), 0.75f);
          return Rgba.of(swapped.r(), swapped.g(), swapped.b(), c.a()).premultiplied();
        };
    return of("palette", square(indices, stage), extras(palettes, null))
        .wrong("other-row", "0.75", "0.25")
        .wrong("off-by-one", "c.r,", "c.r + 0.125,");
  }

  private static GameShader scanlines() {
    FragmentStage stage =
        (f, gpu) -> {
          Rgba c = f.sample(f.u(), f.v());
          float line = gpu.mod(HEIGHT - 1 - f.y(), 4) < 1 ? 0.6f : 1;
          return Rgba.of(
                  gpu.pow(c.r() + 0.01f, 0.8f) * line,
                  gpu.pow(c.g() + 0.01f, 0.8f) * line,
                  gpu.pow(c.b() + 0.01f, 0.8f) * line,
                  c.a())
              .premultiplied();
        };
    return of("scanlines", square(CAT, stage), extras(null, null))
        .wrong("from-the-top", "gl_FragCoord.y", "96.0 - gl_FragCoord.y")
        .wrong("faint", "0.6", "0.8");
  }

  private static GameShader pixelate() {
    FragmentStage stage =
        (f, gpu) ->
            f.sample(
                    gpu.div(gpu.floor(f.u() * 16) + 0.5f, 16),
                    gpu.div(gpu.floor(f.v() * 16) + 0.5f, 16))
                .premultiplied();
    return of("pixelate", square(CAT, stage), extras(null, null))
        .wrong("corner", " + 0.5", "")
        .wrong("fine", "16.0", "20.0");
  }

  private static GameShader haze() {
    FragmentStage stage =
        (f, gpu) ->
            f.sample(gpu.mad(gpu.sin(gpu.mad(f.v(), 25, f.time())), 0.02f, f.u()), f.v())
                .premultiplied();
    return of("haze", square(CAT, stage), extras(null, null))
        .wrong("weak", "0.02", "0.015")
        .wrong("backward", "+ time", "- time");
  }

  static Draw square(Texture texture, FragmentStage stage) {
    return Draw.of(grid(1), texture, VertexStage.transform(MVP)).withFragmentStage(stage);
  }

  private static Extras extras(Texture noise, float[] weights) {
    return new Extras(Map.of("mvp", MVP.toArray()), noise, weights);
  }

  private static GameShader of(String name, Draw draw, Extras extras) {
    return of(name, "plain", name, draw, extras);
  }

  private static GameShader of(
      String name, String vertex, String fragment, Draw draw, Extras extras) {
    DrawList list =
        DrawList.of(WIDTH, HEIGHT, draw).withClear(Rgba.of(0.6f, 0.8f, 0.6f)).withTime(TIME);
    return new GameShader(
        name,
        list,
        new Glsl(source(vertex + ".vert"), source(fragment + ".frag"), extras),
        List.of());
  }

  private static String source(String file) {
    try (InputStream in = GameShaders.class.getResourceAsStream("stages/" + file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The square from -1 to 1, in so many cells each way, counter-clockwise. */
  static Mesh grid(int cells) {
    int side = cells + 1;
    float[] positions = new float[3 * side * side];
    float[] uvs = new float[2 * side * side];
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] = (float) (i % 2 == 0 ? i / 2 % side : i / 2 / side) / cells;
      positions[i / 2 * 3 + i % 2] = 2 * uvs[i] - 1;
    }
    int[] cell = {0, 1, side, side, 1, side + 1};
    int[] indices = new int[6 * cells * cells];
    Arrays.setAll(indices, i -> i / 6 + i / 6 / cells + cell[i % 6]);
    return Mesh.of(positions, uvs, indices);
  }

  /** The distance field of a letter O, which spreads over 8 texels each way. */
  private static Texture ring() {
    int[] levels = new int[32 * 32];
    for (int i = 0; i < levels.length; i++) {
      double inside = 2.5 - Math.abs(StrictMath.hypot(i % 32 - 15.5, (i / 32 - 15.5) * 0.85) - 9);
      levels[i] = (int) Math.max(0, 128 + 16 * inside);
    }
    return grey(32, levels);
  }

  private static Texture bricks() {
    int[] colors = new Random(4).ints(7).toArray();
    int[] argb = new int[64 * 64];
    for (int i = 0; i < argb.length; i++) {
      int row = i / 64 / 8;
      int along = (i + 8 * (row % 2)) % 64;
      boolean isMortar = i / 64 % 8 == 0 || along % 16 == 0;
      argb[i] = OPAQUE | (isMortar ? 0x302820 : colors[(3 * row + along / 16) % colors.length]);
    }
    return Texture.of(64, 64, argb).withWrap(Wrap.REPEAT).withMipmaps(true);
  }

  private static Texture grey(int side, int[] levels) {
    return Texture.of(
        side, side, Arrays.stream(levels).map(it -> OPAQUE | it * 0x010101).toArray());
  }
}
