package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.verify.bounds.Recorder.Unbounded;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What one draw's fragment stage may give, found by running it. A {@link Sweep} finds the range of
 * all that the stage is given. Each of those values is then tried across its range, and lastly all
 * are put at the ends that raise a channel, and at those that lower it.
 *
 * <p>That holds a stage that is smooth, or that jumps through its {@code Arithmetic} or on one
 * value. Where it turns back within a range, or takes another branch, it may give anything.
 */
final class StageBounds {
  /** At how many calls the alternatives are followed one by one. */
  private static final int MOST_FORKS = 3;

  final Draw draw;
  final DrawList list;
  final Api api;
  final Tolerance tolerance;
  final TextureBounds own;
  private final Arithmetic arithmetic;
  private final Map<Texture, TextureBounds> others = new HashMap<>();

  /** The arithmetic is that of the vertex stages of any render target. */
  StageBounds(Draw draw, Vertices vertices, Tolerance tolerance, Arithmetic arithmetic) {
    this.draw = draw;
    this.tolerance = tolerance;
    this.arithmetic = arithmetic;
    list = vertices.geometry().list();
    api = vertices.api();
    own = new TextureBounds(draw.texture(), list.colorSpace(), tolerance, arithmetic);
  }

  /** A second texture, which is read with no level of detail. */
  TextureBounds second(Texture texture) {
    return others.computeIfAbsent(
        texture,
        it ->
            new TextureBounds(
                it.withMipmaps(false).withFilter(it.filter()),
                ColorSpace.GAMMA,
                tolerance,
                arithmetic));
  }

  /** What the stage may give at a pixel's centre. */
  Shaded shade(LooseTriangle triangle, double x, double y) {
    // Over more than a pixel, a stage that does more with its uv than sample may draw anything.
    return triangle.slack > 1 && !(draw.fragmentStage() instanceof ArrayStage)
        ? Shaded.ANYTHING
        : shade(triangle, x, y, Map.of());
  }

  private Shaded shade(LooseTriangle triangle, double x, double y, Map<Integer, Box> chosen) {
    try {
      Sweep sweep = new Sweep(this, triangle, x, y, chosen, null);
      List<Box> alternatives = sweep.toFork();
      if (alternatives.isEmpty()) {
        return new Colors(sweep.recorder).find(sweep.isNoisy);
      }
      if (chosen.size() == MOST_FORKS) {
        return Shaded.ANYTHING;
      }
      Shaded all = new Shaded(List.of(), false, false);
      for (Box alternative : alternatives) {
        Map<Integer, Box> more = new HashMap<>(chosen);
        more.put(sweep.done, alternative);
        all = all.or(shade(triangle, x, y, more));
      }
      return all;
    } catch (Unbounded anything) {
      return Shaded.ANYTHING;
    }
  }

  /** The colours that a stage gives over the ranges of its calls. */
  private static final class Colors {
    private final Recorder recorder;
    private final Box colors = new Box();
    private boolean mayDiscard;

    Colors(Recorder recorder) {
      this.recorder = recorder;
    }

    Shaded find(boolean isNoisy) {
      List<Call> calls = recorder.calls;
      BitSet varying = new BitSet();
      BitSet[] falling = {new BitSet(), new BitSet(), new BitSet(), new BitSet()};
      run();
      for (int i = 0; i < 4 * calls.size(); i++) {
        if (calls.get(i / 4).steps(i % 4) > 0) {
          varying.set(i);
          float[] rise = tryAcross(calls.get(i / 4), i % 4);
          for (int c = 0; c < 4; c++) {
            falling[c].set(i, rise[c] < 0);
          }
        }
      }
      for (BitSet falls : new HashSet<>(Arrays.asList(falling))) {
        for (boolean isHigh : new boolean[] {false, true}) {
          varying.stream()
              .forEach(i -> calls.get(i / 4).set(i % 4, falls.get(i) == isHigh ? 0 : 1));
          run();
          int[] turning =
              varying.stream().filter(i -> calls.get(i / 4).passesZero(i % 4)).toArray();
          if (turning.length > 0) {
            IntStream.of(turning).forEach(i -> calls.get(i / 4).set(i % 4, 0.5));
            run();
          }
        }
      }
      if (!(colors.low[0] <= colors.high[0])) {
        return new Shaded(List.of(), true, isNoisy);
      }
      // A discard within a range hides the colours next to it.
      return mayDiscard ? Shaded.ANYTHING : new Shaded(List.of(colors), false, isNoisy);
    }

    /** Returns how much each channel grows from one end of a value's range to the other. */
    private float[] tryAcross(Call call, int value) {
      int steps = call.steps(value);
      float[] rise = new float[4];
      float[] travel = new float[4];
      float[] last = null;
      for (int step = 0; step <= steps; step++) {
        call.set(value, (double) step / steps);
        float[] color = run();
        for (int c = 0; c < 4 && color != null && last != null; c++) {
          rise[c] += color[c] - last[c];
          travel[c] += Math.abs(color[c] - last[c]);
          if (travel[c] - Math.abs(rise[c]) > Tolerance.TURNING) {
            throw new Unbounded();
          }
        }
        last = color;
      }
      call.set(value, 0.5);
      return rise;
    }

    /** Adds one result, and returns it unclamped, so that its slope shows; null for a discard. */
    private float[] run() {
      Rgba color = recorder.run();
      mayDiscard |= color == null;
      float[] channels =
          color == null ? null : new float[] {color.b(), color.g(), color.r(), color.a()};
      for (int c = 0; c < 4 && color != null; c++) {
        if (Float.isNaN(channels[c])) {
          throw new Unbounded();
        }
        colors.add(c, channels[c] > 0 ? Math.min(1, channels[c]) : 0);
      }
      return channels;
    }
  }
}
