package io.github.doodleraster.io;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.geometry.VertexLoop;
import io.github.doodleraster.sprite.Boil;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tells whether a frame repeats the one before, without drawing it. It runs the vertex stages and
 * compares all that they put out, so it is right for any vertex stage and any device's rounding of
 * time. It compares each texture and each boil's pose too, but cannot see into other fragment
 * stages.
 */
final class PoseTracker {
  private static final int FLOATS_PER_VERTEX = 10;

  private final DrawList list;
  private final Arithmetic gpu;
  private final float[] previous;
  private List<Object> previousStates;

  PoseTracker(DrawList list, Arithmetic gpu) {
    this.list = list;
    this.gpu = gpu;
    int vertices = list.draws().stream().mapToInt(draw -> draw.mesh().vertexCount()).sum();
    previous = new float[FLOATS_PER_VERTEX * vertices];
  }

  /** Whether this class knows when a fragment stage changes. */
  static boolean isBuiltIn(FragmentStage stage) {
    return (stage instanceof Boil boil ? boil.shading() : stage) instanceof Shading;
  }

  /** Whether the frame at this time differs from the one last asked about. */
  boolean changesAt(float time) {
    List<Object> states = new ArrayList<>();
    for (Draw draw : list.withTime(time).draws()) {
      states.add(draw.texture());
      states.add(draw.fragmentStage() instanceof Boil boil ? boil.pose(time, gpu) : 0);
    }
    boolean changed = !states.equals(previousStates);
    previousStates = states;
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
