package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.SpecialFunction;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.plain.Invocation;
import io.github.doodleraster.verify.bounds.Call.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The fragment and the arithmetic that a stage is given while it is bounded. The first run lists
 * the stage's {@link Call calls}, with rough values. In later runs each call notes its arguments
 * and gives the values that it holds, whatever those arguments are.
 */
final class Recorder extends ForwardingArithmetic implements Fragment {
  /**
   * Ends the bounding of a pixel at which anything may happen. It is no exception, so that a stage
   * does not catch it.
   */
  static final class Unbounded extends Error {
    private static final long serialVersionUID = 1;

    Unbounded() {
      super(null, null, false, false);
    }
  }

  // The places of the interpolated inputs among the calls.
  private static final int UV = 0;
  private static final int COLOR = 1;
  private static final int FIRST_VARYING = 2;

  final List<Call> calls = new ArrayList<>();

  /** How many of the calls the last run got through. */
  int reached;

  private final StageBounds stage;
  private final double x;
  private final double y;
  private final int inputs;

  /** The ranges that some calls have from the start, by their numbers. */
  private final Map<Integer, Box> chosen;

  private boolean isListed;
  private boolean isDiscarded;

  /** Lists the calls of a stage at a pixel's centre. */
  Recorder(
      StageBounds stage, LooseTriangle triangle, double x, double y, Map<Integer, Box> chosen) {
    super(Gpu.IEEE.arithmetic());
    this.stage = stage;
    this.x = x;
    this.y = y;
    this.chosen = chosen;
    calls.add(
        new Call(Kind.INPUT, null)
            .within(triangle.varyings(x, y, stage.tolerance.uvError(), Slots.U, Slots.V)));
    calls.add(new Call(Kind.INPUT, null).within(triangle.color(x, y)));
    for (int i = 0; i < stage.draw.varyings(); i++) {
      calls.add(
          new Call(Kind.INPUT, null)
              .within(triangle.varyings(x, y, stage.tolerance.uvError(), Slots.OWN + i)));
    }
    inputs = calls.size();
    run();
    isListed = true;
  }

  /** What the stage gives with the values as they are now, or null if it discards. */
  Rgba run() {
    reached = inputs;
    isDiscarded = false;
    Rgba color = stage.draw.fragmentStage().shade(this, this);
    return isDiscarded ? null : color;
  }

  /** The next call. A run that makes another one than was listed has taken another branch. */
  private Call next(Kind kind, TextureBounds texture, float first, float second) {
    if (!isListed) {
      calls.add(new Call(kind, texture));
    } else if (reached == calls.size()
        || calls.get(reached).kind != kind
        || calls.get(reached).texture != texture) {
      throw new Unbounded();
    }
    Call call = calls.get(reached++);
    call.arguments[0] = first;
    call.arguments[1] = second;
    if (!isListed) {
      guess(call, first, second);
    }
    return call;
  }

  private void guess(Call call, float first, float second) {
    if (chosen.containsKey(reached - 1)) {
      call.within(chosen.get(reached - 1));
    } else if (call.kind == Kind.SAMPLE) {
      call.texture.guess(first, second, call.values);
    } else if (call.kind == Kind.FLOOR || call.kind == Kind.FRACT) {
      call.values[0] = call.kind == Kind.FLOOR ? super.floor(first) : super.fract(first);
    }
  }

  @Override
  protected float special(SpecialFunction function, float first, float second) {
    if (function == SpecialFunction.MOD) {
      return second * fract(div(first, second));
    }
    float result = super.special(function, first, second);
    double error = stage.tolerance.errorOf(function, first, second, result);
    boolean isWave = function == SpecialFunction.SIN || function == SpecialFunction.COS;
    return withError(result, error, isWave ? first : 0);
  }

  @Override
  public float div(float a, float b) {
    boolean isExact = (Float.floatToRawIntBits(b) & 0x7fffff) == 0; // by a power of two
    return withError(a / b, isExact ? 0 : Math.abs(a / b) * Tolerance.FLOAT_ERROR, 0);
  }

  /** Records the error's size as the call's argument, since it varies with the function's input. */
  private float withError(float result, double error, float angle) {
    return result + next(Kind.ERROR, null, (float) error, angle).values[0];
  }

  @Override
  public float fract(float value) {
    return next(Kind.FRACT, null, value, 0).values[0];
  }

  @Override
  public float floor(float value) {
    return next(Kind.FLOOR, null, value, 0).values[0];
  }

  /** Adding one ulp makes floor's argument inexact, so that a tie may round either way. */
  @Override
  public float round(float value) {
    return floor(Math.nextUp(value + 0.5f));
  }

  @Override
  public float step(float edge, float value) {
    return 1 + floor(clamp(value - edge, -0.5f, 0.5f));
  }

  @Override
  public float dFdx(float value) {
    return next(Kind.DFDX, null, value, 0).values[0];
  }

  @Override
  public float dFdy(float value) {
    return next(Kind.DFDY, null, value, 0).values[0];
  }

  @Override
  public float fwidth(float value) {
    return next(Kind.FWIDTH, null, value, 0).values[0];
  }

  @Override
  public Rgba sample(float u, float v) {
    return color(next(Kind.SAMPLE, stage.own, u, v));
  }

  @Override
  public Rgba sample(Texture texture, float u, float v) {
    return color(next(Kind.SAMPLE, stage.second(texture), u, v));
  }

  @Override
  public Rgba color() {
    return color(calls.get(COLOR));
  }

  /** A colour's values are in the order of a {@link Box}: blue, green, red, alpha. */
  private static Rgba color(Call call) {
    return new Rgba(call.values[2], call.values[1], call.values[0], call.values[Box.ALPHA]);
  }

  @Override
  public float u() {
    return calls.get(UV).values[0];
  }

  @Override
  public float v() {
    return calls.get(UV).values[1];
  }

  @Override
  public float varying(int index) {
    return calls.get(FIRST_VARYING + Invocation.slotOf(stage.draw, index) - Slots.OWN).values[0];
  }

  /** A neighbour that lies outside the frame counts as its last pixel, which a stage can expect. */
  @Override
  public int x() {
    return (int) Math.max(0, Math.min(stage.list.width() - 1, x));
  }

  @Override
  public int y() {
    return (int) Math.max(0, Math.min(stage.list.height() - 1, y));
  }

  @Override
  public float time() {
    return stage.list.time();
  }

  @Override
  public Rgba discard() {
    isDiscarded = true;
    return Rgba.TRANSPARENT;
  }
}
