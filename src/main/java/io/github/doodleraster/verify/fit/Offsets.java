package io.github.doodleraster.verify.fit;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.verify.fit.FittedPose.Input;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The unknowns of a fit, two for each vertex, and draws whose hash looks them up. Vertices of one
 * draw that hash the same point share their unknowns, so a mesh cannot tear.
 */
final class Offsets {
  final Geometry geometry;

  /** By {@link #unknown}, in the hash's units. */
  final double[] values;

  /** By unknown, the value that is likeliest if the picture does not show it. */
  final double[] guesses;

  /** Draws that follow {@link #values} as they change. */
  final List<Draw> draws = new ArrayList<>();

  final Input[] inputs;

  private final int[] first;
  private final Vertices middle;

  /** By unknown, how many pixels it moves its vertex across the picture and down it. */
  private final double[][] motion;

  Offsets(DrawList list) {
    geometry = new Geometry(list);
    values = new double[2 * geometry.vertexCount()];
    guesses = new double[values.length];
    inputs = new Input[geometry.vertexCount()];
    Arrays.fill(inputs, new Input(null, 0, 0, 0));
    first = new int[inputs.length];
    List<Draw> recording = new ArrayList<>();
    for (Draw draw : list.draws()) {
      int base = geometry.firstVertex(draws.size());
      draws.add(Doodles.change(draw, doodle -> doodle.withHash(lookUp(base)).withOutput("xy")));
      recording.add(Doodles.change(draw, doodle -> doodle.withHash(recordInputs(doodle, base))));
    }
    Renderer.of(Gpu.IEEE).clipPositions(list.withDraws(recording));
    middle = Vertices.shade(geometry, Gpu.IEEE.arithmetic(), Api.OPENGL, () -> {}).at(positions());
    Map<List<Object>, Integer> seen = new HashMap<>();
    for (int v = 0; v < first.length; v++) {
      Integer earlier =
          seen.putIfAbsent(
              List.of(
                  geometry.drawOfVertex(v), inputs[v], middle.picture(v, 0), middle.picture(v, 1)),
              v);
      first[v] = earlier == null ? v : earlier;
    }

    motion = new double[values.length][2];
    measureMotion(0);
    measureMotion(1);
  }

  private Hash lookUp(int base) {
    return (point, gpu) -> {
      int x = unknown(base + point.index, 0);
      point.set((float) values[x], (float) values[x + 1], 0, point.w);
    };
  }

  private Hash recordInputs(Doodle doodle, int base) {
    Hash hash = doodle.noiseScale() == 0 ? null : doodle.hash();
    return (p, gpu) -> inputs[base + p.index] = new Input(hash, p.x, p.y, p.z);
  }

  private void measureMotion(int axis) {
    Arrays.setAll(values, i -> i % 2 == axis ? 1 : 0);
    Vertices moved = vertices();
    Arrays.fill(values, 0);
    for (int v = 0; v < first.length; v++) {
      for (int along = 0; along < 2; along++) {
        double pixels = Math.abs(moved.picture(v, along) - middle.picture(v, along));
        motion[2 * v + axis][along] = Double.isFinite(pixels) ? pixels : 0;
      }
    }
  }

  int unknown(int vertex, int axis) {
    return 2 * first[vertex] + axis;
  }

  /** The x unknown of a triangle's corner; y is the next. */
  int atCorner(int triangle, int corner) {
    return unknown(geometry.corner(triangle, corner), 0);
  }

  /** Those corners of some triangles that wobble, each by its x unknown. */
  BitSet freeVertices(int[] triangles) {
    BitSet free = new BitSet();
    for (int i = 0; i < 3 * triangles.length; i++) {
      int x = atCorner(triangles[i / 3], i % 3);
      if (inputs[x / 2].hash() != null && pixelsPerUnit(x) + pixelsPerUnit(x + 1) > 0) {
        free.set(x);
      }
    }
    return free;
  }

  /** Whether one of some vertices, given by their x unknowns, is a corner of a triangle. */
  boolean touches(int triangle, BitSet vertices) {
    return vertices.get(atCorner(triangle, 0))
        || vertices.get(atCorner(triangle, 1))
        || vertices.get(atCorner(triangle, 2));
  }

  /** How many pixels a vertex moves when this unknown grows by 1. */
  double pixelsPerUnit(int unknown) {
    double[] pixels = motion[unknown];
    return Math.sqrt(pixels[0] * pixels[0] + pixels[1] * pixels[1]);
  }

  /** The part of an area that a triangle can touch with any offsets within a limit. */
  Area reach(int triangle, double limit, Area within) {
    double[] low = {Double.MAX_VALUE, Double.MAX_VALUE};
    double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE};
    for (int i = 0; i < 6; i++) {
      int v = geometry.corner(triangle, i / 2);
      int along = i % 2;
      double margin = 1 + limit * (motion[2 * v][along] + motion[2 * v + 1][along]);
      low[along] = Math.min(low[along], middle.picture(v, along) - margin);
      high[along] = Math.max(high[along], middle.picture(v, along) + margin);
    }
    boolean behindEye = Double.isNaN(low[0] + low[1]);
    return behindEye ? within : within.clip(low[0], low[1], high[0], high[1]);
  }

  Vertices vertices() {
    return middle.at(positions());
  }

  private float[] positions() {
    return Renderer.of(Gpu.IEEE).clipPositions(geometry.list().withDraws(draws));
  }
}
