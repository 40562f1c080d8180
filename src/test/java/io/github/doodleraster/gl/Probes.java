package io.github.doodleraster.gl;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;

/** Runs the shipped sine probes. */
public final class Probes {
  private Probes() {}

  public static float[] byFeedback(Device device, float[] arguments) throws IOException {
    return device.feedback(
        Glsl.of("probe", device.dialect(), Doodle.DEFAULT), arguments, "sine", 1);
  }

  public static Glsl pngShaders(Device device) {
    return Glsl.of("probe-png", device.dialect(), Doodle.DEFAULT);
  }

  /** What to draw with {@link #pngShaders}: a strip for each argument, 16 to a row. */
  public static Scene strips(float[] arguments) {
    FloatBuffer positions = FloatBuffer.allocate(18 * arguments.length);
    FloatBuffer uvs = FloatBuffer.allocate(12 * arguments.length);
    for (int i = 0; i < arguments.length; i++) {
      for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
        int u = 32 * (corner % 2);
        positions.put(32 * (i % 16) + u).put(i / 16 + corner / 2).put(0);
        uvs.put(u).put(arguments[i]);
      }
    }
    int[] indices = IntStream.range(0, 6 * arguments.length).toArray();
    Sprite sprite =
        Sprite.of(Texture.of(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)))
            .withMesh(Mesh.of(positions.array(), uvs.array(), indices));
    return Scene.of(512, arguments.length / 16 + 2, sprite).withCamera(Camera.PIXELS);
  }

  public static float[] byPixels(Device device, float[] arguments) throws IOException {
    int side = (int) Math.sqrt(arguments.length) + 1;
    float[] placed = new float[2 * arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      placed[2 * i] = arguments[i];
      placed[2 * i + 1] = i;
    }
    float[] sines = new float[arguments.length];
    device
        .points(Glsl.of("probe-rgba8", device.dialect(), Doodle.DEFAULT), placed, side)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asFloatBuffer()
        .get(sines);
    return sines;
  }
}
