package io.github.doodleraster.io;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.geometry.VertexLoop;
import java.util.Arrays;

/**
 * Tells whether a frame repeats the one before, without drawing it. It runs the vertex stages and
 * compares all that they put out, so it is right for any stage and any device's rounding of time.
 */
final class PoseTracker {
  private static final int FLOATS_PER_VERTEX = 10;

  private final DrawList list;
  private final Arithmetic gpu;
  private final float[] previous;
  private boolean started;

  PoseTracker(DrawList list, Arithmetic gpu) {
    this.list = list;
    this.gpu = gpu;
    int vertices = list.draws().stream().mapToInt(draw -> draw.mesh().vertexCount()).sum();
    Limits.requireHeap("a pose of " + vertices + " vertices", 4L * FLOATS_PER_VERTEX * vertices);
    previous = new float[FLOATS_PER_VERTEX * vertices];
  }

  /** Whether the frame at this time differs from the one last asked about. */
  boolean changesAt(float time) {
    boolean changed = !started;
    started = true;
    VertexLoop loop = new VertexLoop(gpu, time);
    float[] now = new float[FLOATS_PER_VERTEX];
    int at = 0;
    for (Draw draw : list.draws()) {
      for (int i = 0; i < draw.mesh().vertexCount(); i++, at += FLOATS_PER_VERTEX) {
        loop.shade(draw, i, i + 1, now, 0, FLOATS_PER_VERTEX);
        changed =
            changed
                || !Arrays.equals(now, 0, FLOATS_PER_VERTEX, previous, at, at + FLOATS_PER_VERTEX);
        System.arraycopy(now, 0, previous, at, FLOATS_PER_VERTEX);
      }
    }
    return changed;
  }
}
