package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.raster.VertexStage;
import java.util.function.DoubleUnaryOperator;

/** Changes any vertex stage, through the arithmetic that it is given. */
public final class Stages {
  private Stages() {}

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
