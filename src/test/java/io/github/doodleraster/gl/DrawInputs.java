package io.github.doodleraster.gl;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.TextureHash;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.opengl.GL33C;

/** What any graphics API must be given for one of a scene's draws. */
final class DrawInputs {
  private DrawInputs() {}

  /** The float uniforms but the time, by name. */
  static Map<String, float[]> floats(Draw draw, Glsl glsl) {
    if (!(draw.vertexStage() instanceof SpriteVertexStage shader)) {
      return glsl.extras().floats();
    }
    Doodle doodle = doodle(draw);
    Rgba light = shading(draw).light();
    Map<String, float[]> values = new TreeMap<>();
    values.put("mvp", shader.toClip().toArray());
    if (shader.model() != null) {
      values.put("model", shader.model().toArray());
    }
    values.put("halfSize", new float[] {shader.halfWidth(), shader.halfHeight()});
    values.put("flip", new float[] {doodle.flipX() ? -1 : 1, doodle.flipY() ? -1 : 1});
    values.put("tint", channels(shader.tint()));
    values.put("rendererColor", channels(shader.rendererColor()));
    values.put("light", new float[] {light.r(), light.g(), light.b()});
    values.put("noiseScale", new float[] {doodle.noiseScale()});
    values.put("noiseSnap", new float[] {doodle.noiseSnap()});
    if (doodle.hash() instanceof TextureHash hash) {
      values.put("tilesPerUnit", new float[] {hash.tilesPerUnit()});
    }
    if (draw.fragmentStage() instanceof Boil boil) {
      values.put("boilScale", new float[] {boil.scaleU(), boil.scaleV()});
      values.put("boilCells", new float[] {boil.cellsU(), boil.cellsV()});
      values.put("boilHold", new float[] {boil.hold()});
    }
    return values;
  }

  /** The integer uniforms, by name. */
  static Map<String, Integer> integers(Draw draw) {
    Map<String, Integer> values = new TreeMap<>(Map.of("noise", 1));
    if (hash(draw) instanceof PortableHash hash) {
      values.putAll(Map.of("seed", hash.seed(), "loopPoses", hash.loop()));
    }
    if (draw.fragmentStage() instanceof Boil boil) {
      values.putAll(Map.of("boilSeed", boil.seed(), "boilLoop", boil.loop()));
    }
    return values;
  }

  /** The second texture, or null. */
  static Texture noise(Draw draw, Glsl glsl) {
    return hash(draw) instanceof TextureHash hash
        ? hash.noise().withUvOrigin(UvOrigin.BOTTOM_LEFT)
        : glsl.extras().noise();
  }

  private static Hash hash(Draw draw) {
    return draw.vertexStage() instanceof SpriteVertexStage ? doodle(draw).hash() : null;
  }

  static Shading shading(Draw draw) {
    return (Shading) (draw.fragmentStage() instanceof Boil b ? b.shading() : draw.fragmentStage());
  }

  static Doodle doodle(Draw draw) {
    return (Doodle) ((SpriteVertexStage) draw.vertexStage()).wobble();
  }

  static float[] channels(Rgba color) {
    return new float[] {color.r(), color.g(), color.b(), color.a()};
  }

  /** Position, uv, colour and any weight. */
  static int[] attributeSizes(Glsl glsl) {
    return glsl.extras().weights() == null ? new int[] {3, 2, 4} : new int[] {3, 2, 4, 1};
  }

  /** The attributes, interleaved. */
  static float[] vertices(Mesh mesh, Glsl glsl) {
    float[] weights = glsl.extras().weights();
    FloatBuffer all = FloatBuffer.allocate((weights == null ? 9 : 10) * mesh.vertexCount());
    Vertex v = new Vertex();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      mesh.read(i, v);
      all.put(new float[] {v.x, v.y, v.z, v.u, v.v, v.r, v.g, v.b, v.a});
      if (weights != null) {
        all.put(weights[i]);
      }
    }
    return all.array();
  }

  /** The arguments of {@code glBlendFuncSeparate}. */
  static int[] blendFactors(Draw draw) {
    BlendFactors f = draw.blendFactors();
    return new int[] {
      code(f.srcColor()), code(f.dstColor()), code(f.srcAlpha()), code(f.dstAlpha())
    };
  }

  /** The argument of {@code glCullFace}, for a draw that culls. */
  static int culledFace(Draw draw) {
    return draw.cull() == Cull.FRONT ? GL33C.GL_FRONT : GL33C.GL_BACK;
  }

  /** The values of {@code glTexParameteri}, by name. */
  static Map<Integer, Integer> parameters(Texture texture) {
    return Map.of(
        GL33C.GL_TEXTURE_MIN_FILTER,
        texture.mipmaps() ? GL33C.GL_LINEAR_MIPMAP_LINEAR : code(texture.minFilter()),
        GL33C.GL_TEXTURE_MAG_FILTER,
        code(texture.filter()),
        GL33C.GL_TEXTURE_WRAP_S,
        code(texture.wrapU()),
        GL33C.GL_TEXTURE_WRAP_T,
        code(texture.wrapV()));
  }

  private static int code(BlendFactor factor) {
    return switch (factor) {
      case ZERO -> GL33C.GL_ZERO;
      case ONE -> GL33C.GL_ONE;
      case SRC_COLOR -> GL33C.GL_SRC_COLOR;
      case ONE_MINUS_SRC_COLOR -> GL33C.GL_ONE_MINUS_SRC_COLOR;
      case SRC_ALPHA -> GL33C.GL_SRC_ALPHA;
      case ONE_MINUS_SRC_ALPHA -> GL33C.GL_ONE_MINUS_SRC_ALPHA;
      case DST_COLOR -> GL33C.GL_DST_COLOR;
      case ONE_MINUS_DST_COLOR -> GL33C.GL_ONE_MINUS_DST_COLOR;
      case DST_ALPHA -> GL33C.GL_DST_ALPHA;
      case ONE_MINUS_DST_ALPHA -> GL33C.GL_ONE_MINUS_DST_ALPHA;
    };
  }

  private static int code(Filter filter) {
    return filter == Filter.NEAREST ? GL33C.GL_NEAREST : GL33C.GL_LINEAR;
  }

  private static int code(Wrap wrap) {
    return switch (wrap) {
      case CLAMP -> GL33C.GL_CLAMP_TO_EDGE;
      case REPEAT -> GL33C.GL_REPEAT;
      case MIRROR -> GL33C.GL_MIRRORED_REPEAT;
    };
  }
}
