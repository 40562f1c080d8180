package io.github.doodleraster.gl;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.TextureHash;
import io.github.doodleraster.sprite.shader.SpriteShader;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.TreeMap;

/** What any graphics API must be given for one of a scene's draws. */
final class DrawInputs {
  /** Position, uv and colour. */
  static final int[] ATTRIBUTE_SIZES = {3, 2, 4};

  private DrawInputs() {}

  /** The float uniforms but the time, by name. */
  static Map<String, float[]> floats(Draw draw) {
    SpriteShader shader = (SpriteShader) draw.vertexStage();
    Doodle doodle = doodle(draw);
    Rgba light = ((Shading) draw.fragmentStage()).light();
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
    return values;
  }

  /** The integer uniforms, by name. */
  static Map<String, Integer> integers(Draw draw) {
    return doodle(draw).hash() instanceof PortableHash hash
        ? Map.of("seed", hash.seed(), "loopPoses", hash.loop())
        : Map.of("noise", 1);
  }

  static Doodle doodle(Draw draw) {
    return (Doodle) ((SpriteShader) draw.vertexStage()).wobble();
  }

  static float[] channels(Rgba color) {
    return new float[] {color.r(), color.g(), color.b(), color.a()};
  }

  /** The attributes, interleaved. */
  static float[] vertices(Mesh mesh) {
    FloatBuffer all = FloatBuffer.allocate(9 * mesh.vertexCount());
    Vertex v = new Vertex();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      mesh.read(i, v);
      all.put(new float[] {v.x, v.y, v.z, v.u, v.v, v.r, v.g, v.b, v.a});
    }
    return all.array();
  }
}
