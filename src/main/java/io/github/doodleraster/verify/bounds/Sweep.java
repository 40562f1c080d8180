package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.verify.bounds.Call.Kind;
import io.github.doodleraster.verify.bounds.Recorder.Unbounded;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the range of each of a stage's calls at one pixel, first to last. Once a call's range is
 * known, the stage is run with each of its values at the ends, which shows how far that moves the
 * arguments of later calls. By the time that the sweep gets to a call, all that can move its
 * arguments has been added up.
 */
final class Sweep {
  final Recorder recorder;

  /** Whether a {@code fract} may be anything. */
  boolean isNoisy;

  private final StageBounds stage;
  private final LooseTriangle triangle;
  private final double x;
  private final double y;

  /** The pixel that is being bounded: this one, or the one that it is a neighbour of. */
  private final Sweep centre;

  /**
   * The 3 x 3 pixels around this one, row by row from the top, once a derivative has needed them.
   */
  private Sweep[] around;

  /** How many calls have their ranges. */
  int done;

  Sweep(
      StageBounds stage,
      LooseTriangle triangle,
      double x,
      double y,
      Map<Integer, Box> chosen,
      Sweep centre) {
    this.stage = stage;
    this.triangle = triangle;
    this.x = x;
    this.y = y;
    this.centre = centre == null ? this : centre;
    recorder = new Recorder(stage, triangle, x, y, chosen);
    noteUsual();
  }

  /** Goes on to the end, or to the first call that has several alternatives, and returns those. */
  List<Box> toFork() {
    while (done < recorder.calls.size()) {
      List<Box> alternatives = alternatives();
      if (alternatives.size() > 1) {
        return alternatives;
      }
      settle(alternatives.get(0));
    }
    return List.of();
  }

  /** The ranges of the arguments of the call at which the centre stands. */
  private Box argumentsOf(int number) {
    if (number >= recorder.calls.size()
        || recorder.calls.get(number).kind != centre.recorder.calls.get(number).kind) {
      throw new Unbounded();
    }
    while (done < number) {
      List<Box> alternatives = alternatives();
      if (alternatives.size() > 1 && recorder.calls.get(done).kind == Kind.FLOOR) {
        throw new Unbounded();
      }
      settle(Box.hull(alternatives));
    }
    return recorder.calls.get(number).argumentRanges();
  }

  /** What the next call may give. */
  private List<Box> alternatives() {
    Call call = recorder.calls.get(done);
    if (call.range != null) {
      return List.of(call.range);
    }
    Box arguments = call.argumentRanges();
    double low = arguments.low[0];
    double high = arguments.high[0];
    if (!Double.isFinite(high - low)) {
      throw new Unbounded();
    }
    double whole = Math.floor(low);
    double jumps = Math.floor(high) - whole;
    isNoisy |= call.kind == Kind.FRACT && high - low >= 1;
    if (call.kind == Kind.FLOOR && jumps > 1) {
      throw new Unbounded();
    }
    return switch (call.kind) {
      case SAMPLE -> call.texture.sample(arguments, () -> centre.slopes(done));
      case DFDX -> List.of(centre.differences(done, 1).first());
      case DFDY -> List.of(centre.differences(done, stage.api == Api.VULKAN ? 3 : -3).first());
      case FWIDTH -> {
        Box slopes = centre.slopes(done);
        yield List.of(Box.of(slopes.low[0] + slopes.low[2], slopes.high[0] + slopes.high[2]));
      }
      case FRACT -> List.of(jumps > 0 ? Box.of(0, 1) : Box.of(low - whole, high - whole));
      case FLOOR ->
          jumps > 0
              ? List.of(Box.of(whole, whole), Box.of(whole + 1, whole + 1))
              : List.of(Box.of(whole, whole));
      case ERROR -> {
        // Over an angle of w, a sine is within w^2 / 8 of its chord.
        double angle = arguments.high[1] - arguments.low[1];
        double error = high + Math.min(2, angle * angle / 8);
        yield List.of(Box.of(-error, error));
      }
      case INPUT -> List.of(call.range);
    };
  }

  private void settle(Box range) {
    Call call = recorder.calls.get(done++).within(range);
    if (done == recorder.calls.size()) {
      return;
    }
    if (call.kind != Kind.INPUT && call.kind != Kind.ERROR) {
      recorder.run();
      noteUsual();
    }
    for (int value = 0; value < call.values.length; value++) {
      if (call.steps(value) > 0) {
        addMoves(call, value);
      }
    }
  }

  private void noteUsual() {
    recorder.calls.forEach(call -> System.arraycopy(call.arguments, 0, call.usual, 0, 2));
  }

  /** Adds how far one value moves each later argument. */
  private void addMoves(Call call, int value) {
    List<Call> calls = recorder.calls;
    float[] least = new float[2 * calls.size()];
    float[] most = new float[least.length];
    for (int step = 0; step <= call.steps(value); step++) {
      call.set(value, (double) step / call.steps(value));
      recorder.run();
      for (int i = 2 * done; i < 2 * recorder.reached; i++) {
        float move = calls.get(i / 2).arguments[i % 2] - calls.get(i / 2).usual[i % 2];
        least[i] = Math.min(least[i], move);
        most[i] = Math.max(most[i], move);
      }
    }
    call.set(value, 0.5);
    for (int i = 2 * done; i < least.length; i++) {
      calls.get(i / 2).down[i % 2] += least[i];
      calls.get(i / 2).up[i % 2] += most[i];
    }
  }

  /**
   * How much a call's arguments may grow from one pixel to the next. Devices pair pixels in
   * different ways, so it holds every pair around this one.
   *
   * @param step from a pixel of the 3 x 3 to the next: 1 rightward, 3 downward or -3 upward
   */
  private Box differences(int number, int step) {
    if (around == null) {
      around = new Sweep[9];
      Arrays.setAll(
          around,
          i ->
              i == 4
                  ? this
                  : new Sweep(stage, triangle, x + i % 3 - 1, y + i / 3 - 1, Map.of(), this));
    }
    Box[] arguments = Stream.of(around).map(it -> it.argumentsOf(number)).toArray(Box[]::new);
    Box differences = new Box();
    for (int from = 0; from < 9; from++) {
      boolean hasNext = step == 1 ? from % 3 < 2 : from + step >= 0 && from + step < 9;
      for (int i = 0; i < 2 && hasNext; i++) {
        differences.add(i, arguments[from + step].low[i] - arguments[from].high[i]);
        differences.add(i, arguments[from + step].high[i] - arguments[from].low[i]);
      }
    }
    return differences;
  }

  /** The magnitudes of the same for a sample's u and v: along x, and then along y. */
  private Box slopes(int number) {
    Box[] along = {differences(number, 1), differences(number, 3)};
    Box slopes = new Box();
    for (int i = 0; i < 4; i++) {
      double low = along[i / 2].low[i % 2];
      double high = along[i / 2].high[i % 2];
      slopes.add(i, Math.max(0, Math.max(low, -high)));
      slopes.add(i, Math.max(high, -low));
    }
    return slopes;
  }
}
