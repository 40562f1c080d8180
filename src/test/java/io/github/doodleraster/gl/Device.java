package io.github.doodleraster.gl;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Shaders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;

/** Something that runs GLSL. Work comes in batches, since a call may start a browser. */
public interface Device {
  /** A frame, and the shaders for each of its draws and for those of its render targets. */
  record Job(DrawList list, Function<Draw, Glsl> shaders) {
    public Job(Scene scene, Function<Draw, Glsl> shaders) {
      this(scene.drawList(), shaders);
    }
  }

  /** The renderer and its version. */
  String name() throws IOException;

  Shaders dialect();

  /** Each job's frame. */
  List<GlFrame> draw(List<Job> jobs) throws IOException;

  /** Runs a vertex for each input, and captures an output of so many floats. */
  float[] feedback(Glsl glsl, float[] inputs, String output, int floatsEach) throws IOException;

  /** Draws a point for each pair of inputs into a square RGBA8 target, and reads it back. */
  ByteBuffer points(Glsl glsl, float[] inputs, int side) throws IOException;
}
