package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.VertexStage;
import java.util.function.DoubleUnaryOperator;

/**
 * What can be done with any stage: a vertex stage is changed through the arithmetic that it is
 * given.
 */
public final class Stages {
  private Stages() {}

  /** Whether every fragment stage has declared that it samples at its own uv, and reads no time. */
  public static boolean onlySample(DrawList list) {
    return list.draws().stream().allMatch(it -> it.fragmentStage() instanceof ArrayStage);
  }

  /** A stage that is given another {@code round}. */
  public static VertexStage withRound(VertexStage stage, DoubleUnaryOperator round) {
    return (vertex, gpu) -> {
      Arithmetic changed =
          new ForwardingArithmetic(gpu) {
            @Override
            public float round(float x) {
              return super.round((float) round.applyAsDouble(x));
            }
          };
      stage.apply(vertex, changed);
    };
  }

  /** A stage in which each {@code fract} is so many times as far from one half. */
  public static VertexStage withFractScaled(VertexStage stage, float factor) {
    return (vertex, gpu) -> {
      Arithmetic changed =
          new ForwardingArithmetic(gpu) {
            @Override
            public float fract(float x) {
              return 0.5f + factor * (super.fract(x) - 0.5f);
            }
          };
      stage.apply(vertex, changed);
    };
  }
}
