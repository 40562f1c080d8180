package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device.Job;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gl.Glsl.Extras;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Shaders;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.BoilScenes;
import io.github.doodleraster.testing.RandomScenes;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Seeded frames that a profile must draw in every byte. Their stages have one operation at a time,
 * so that no compiler can reorder them. NVIDIA's checksums are committed, so none may change.
 */
enum StageScenes {
  SCISSOR {
    @Override
    Job job(int seed, Shaders dialect) {
      Scene scene = RandomScenes.scene(seed).withSamples(seed % 5 == 4 ? 4 : 1);
      SplittableRandom random = new SplittableRandom(seed);
      int w = scene.width();
      int h = scene.height();
      return shipped(
          scene,
          s ->
              s.withScissor(
                  random.nextInt(-4, w / 2 + 1),
                  random.nextInt(-4, h / 2 + 1),
                  random.nextInt(w + 1),
                  random.nextInt(h + 1)),
          dialect);
    }
  },

  CULL {
    @Override
    Job job(int seed, Shaders dialect) {
      SplittableRandom random = new SplittableRandom(seed);
      return shipped(
          RandomScenes.scene(seed), s -> s.withCull(Cull.values()[random.nextInt(3)]), dialect);
    }
  },

  MIPMAPPED_BOIL {
    @Override
    Job job(int seed, Shaders dialect) {
      Texture bricks = GameShaders.BRICKS;
      Texture texture =
          seed % 4 == 3
              ? bricks.withMipmaps(false).withFilters(Filter.NEAREST, Filter.BILINEAR)
              : bricks;
      return shipped(
          BoilScenes.scene(seed), s -> s.withTexture(texture).withMesh(s.mesh()), dialect);
    }
  },

  /**
   * Up to 16 of them, of which the last three show; on grids that are upright, turned or clipped.
   */
  VARYINGS {
    @Override
    Job job(int seed, Shaders dialect) {
      int count = 3 + seed % 14;
      return own(
          seed,
          count,
          "vec4(fract(vec3(own%s, own%s, own%s) * 64.0), 1.0)"
              .formatted(count - 3, count - 2, count - 1),
          (f, gpu) ->
              Rgba.of(
                  gpu.fract(f.varying(count - 3) * 64),
                  gpu.fract(f.varying(count - 2) * 64),
                  gpu.fract(f.varying(count - 1) * 64)),
          dialect);
    }
  },

  DERIVATIVES {
    @Override
    Job job(int seed, Shaders dialect) {
      return own(
          seed,
          2,
          "vec4(fract(vec3(dFdx(sin(own0)), dFdy(sin(own0)), fwidth(sin(own1))) * 64.0), 1.0)",
          (f, gpu) -> {
            float wave = gpu.sin(f.varying(0));
            return Rgba.of(
                gpu.fract(f.dFdx(wave) * 64),
                gpu.fract(f.dFdy(wave) * 64),
                gpu.fract(f.fwidth(gpu.sin(f.varying(1))) * 64));
          },
          dialect);
    }
  };

  private static final String VERTEX =
      """
      #version 330 core
      layout(location = 0) in vec3 position;
      layout(location = 1) in vec2 texCoord;
      layout(location = 3) in float weight;
      uniform mat4 mvp;
      out vec2 uv; %s
      void main() { gl_Position = mvp * vec4(position, 1.0); uv = texCoord; %s }
      """;

  /** It reads every varying, or the compiler would leave some out. */
  private static final String FRAGMENT =
      """
      #version 330 core
      uniform sampler2D sprite;
      in vec2 uv; %s out vec4 result;
      void main() { result = %s; if (uv.x + uv.y %s == 1e30) discard; }
      """;

  abstract Job job(int seed, Shaders dialect);

  /** In gamma space, since llvmpipe's sRGB encoding varies with the processor. */
  private static Job shipped(Scene scene, UnaryOperator<Sprite> change, Shaders dialect) {
    return new Job(
        LiveScenes.each(scene.withColorSpace(ColorSpace.GAMMA), change),
        draw -> Glsl.shipped(draw, dialect));
  }

  private static Job own(int seed, int count, String color, FragmentStage stage, Shaders dialect) {
    SplittableRandom random = new SplittableRandom(seed);
    Mesh mesh = GameShaders.grid(random.nextInt(1, 13));
    float[] weights = new float[mesh.vertexCount()];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = seed % 2 == 0 ? random.nextFloat(-1, 1) : mesh.uvs()[2 * i];
    }
    float size = random.nextFloat(0.5f, 3);
    float tilt = seed % 3 == 2 ? random.nextFloat(1.5f) : 0;
    Matrix mvp =
        Matrix.of(size, 0, 0, tilt, 0, size, 1.3f * tilt, 0, 0, 0, 1, 0, 0.1f, 0.07f, 0, 1)
            .times(Matrix.rotate(seed % 3 == 0 ? 0 : random.nextFloat(360)));
    VertexStage vertex =
        (v, gpu) -> {
          gpu.transform(mvp, v);
          for (int i = 0; i < count; i++) {
            v.varying[i] = weights[v.index] * (i + 1.5f);
          }
        };
    Glsl glsl =
        new Glsl(
            VERTEX.formatted(
                each(count, "out float own#;"), each(count, "own# = weight * (#.0 + 1.5);")),
            FRAGMENT.formatted(each(count, "in float own#;"), color, each(count, "+ own#")),
            new Extras(Map.of("mvp", mvp.toArray()), null, weights));
    Draw draw =
        Draw.of(mesh, GameShaders.NOISE, vertex).withVaryings(count).withFragmentStage(stage);
    return new Job(
        DrawList.of(random.nextInt(30, 90), random.nextInt(30, 70), draw), it -> glsl.in(dialect));
  }

  private static String each(int count, String text) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", "" + i))
        .collect(Collectors.joining(" "));
  }
}
