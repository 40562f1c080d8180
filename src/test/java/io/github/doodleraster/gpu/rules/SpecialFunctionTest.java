package io.github.doodleraster.gpu.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SpecialFunctionTest {
  private static final Arithmetic IEEE = Gpu.IEEE.arithmetic();
  private static final float[] EDGES = {
    0, -0f, 1, -1, 0.5f, -0.5f, 2, -3, 0.01f, 1e-20f, -1e-20f, 126, -126, 127.5f, -127.5f, 1e18f
  };
  private static final float[] WILD = {
    0,
    1,
    -1,
    Float.MIN_VALUE,
    Float.MAX_VALUE,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.NaN
  };

  @ParameterizedTest
  @CsvSource({
    "SIN, 0x1.b5a31p-2",
    "COS, -0x1.cee28cp-1",
    "TAN, -0x1.e412b2p-2",
    "ATAN, 0x1.027f9ep1",
    "POW, 0x1.198814p-2",
    "EXP, 0x1.dc26c4p3",
    "EXP2, 0x1.9fdf8cp2",
    "LOG, 0x1.fc8b8p-1",
    "LOG2, 0x1.6ed66ep0",
    "SQRT, 0x1.a4a6a4p0",
    "INVERSESQRT, 0x1.3797ep-1",
    "LENGTH, 0x1.7f92b8p1",
    "MOD, -0x1.33333p0"
  })
  void ieeeKeepsItsValues(SpecialFunction function, float expected) {
    assertThat(function.of(IEEE, 2.7f, -1.3f)).isEqualTo(expected);
  }

  @Test
  void ieeeIsExactOnPowersOfTwo() {
    for (int exponent = -149; exponent < 128; exponent++) {
      assertThat(IEEE.exp2(exponent)).isEqualTo(Math.scalb(1f, exponent));
      assertThat(IEEE.log2(Math.scalb(1f, exponent))).isEqualTo(exponent);
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MOD")
  void everyProfileKeepsBothErrorsAtTheEdges(SpecialFunction function) {
    for (float first : EDGES) {
      for (float second : EDGES) {
        float result = function.of(IEEE, first, second);
        boolean undefined =
            function == SpecialFunction.POW && (first < 0 || first == 0 && second <= 0)
                || function == SpecialFunction.ATAN && first == 0 && second == 0;
        if (undefined || !Float.isFinite(result)) {
          continue;
        }
        for (Gpu gpu : Gpu.all()) {
          assertThat(function.usualError(first, second, result))
              .as("at %s and %s on %s", first, second, gpu)
              .isGreaterThanOrEqualTo(
                  Math.abs(function.of(gpu.arithmetic(), first, second) - result))
              .isLessThanOrEqualTo(function.error(first, second, result));
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void nothingThrowsOnNanOrInfinity(SpecialFunction function) {
    for (Gpu gpu : Gpu.all()) {
      for (float first : WILD) {
        for (float second : WILD) {
          function.error(first, second, function.of(gpu.arithmetic(), first, second));
        }
      }
    }
  }

  @Test
  void aProfileKnowsWhatIsNotExact() {
    assertThat(inexact(Gpu.NVIDIA)).isEmpty();
    assertThat(inexact(Gpu.LLVMPIPE_26)).containsExactly(SpecialFunction.ATAN);
    assertThat(inexact(Gpu.NVIDIA.withApi(Api.VULKAN)))
        .contains(SpecialFunction.POW)
        .doesNotContain(SpecialFunction.SIN);
  }

  private static Iterable<SpecialFunction> inexact(Gpu gpu) {
    return ((FloatArithmetic) gpu.arithmetic()).inexact();
  }
}
