package io.github.doodleraster.gpu.ieee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IeeeSineTest {
  /** {@code -Ddoodle.sineStep=1} tries every float that takes the polynomial. */
  @Test
  void ieeeSineIsStrictMaths() {
    int step = Integer.getInteger("doodle.sineStep", 331);
    int end = Float.floatToRawIntBits(0x1p29f);
    for (int bits = Float.floatToRawIntBits(0x1p-13f); bits < end; bits += step) {
      float x = Float.intBitsToFloat(bits);
      float expected = (float) StrictMath.sin(x);
      if (IeeeSine.of(x) != expected || IeeeSine.of(-x) != -expected) {
        throw new AssertionError("they differ at " + Float.toHexString(x));
      }
    }
    for (float x : new float[] {0, -0f, Float.MIN_VALUE, Float.MAX_VALUE, 1 / 0f, Float.NaN}) {
      assertThat((Object) IeeeSine.of(x)).isEqualTo((float) StrictMath.sin(x));
    }
  }
}
