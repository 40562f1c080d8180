package io.github.doodleraster.gpu.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FmaTest {
  @Test
  void doublesGiveWhatMathFmaGivesOnAnyBits() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 2_000_000; i++) {
      float a = Float.intBitsToFloat(random.nextInt() & -1 << random.nextInt(24));
      float b = Float.intBitsToFloat(random.nextInt() & -1 << random.nextInt(24));
      float near = Math.scalb(a * b * random.nextFloat(-1, 1), random.nextInt(-60, 60));
      assertFused(a, b, i % 2 == 0 ? near : Float.intBitsToFloat(random.nextInt()));
    }
    float[] special = {0, -0f, 1, -1, Float.MIN_VALUE, Float.MAX_VALUE, 1 / 0f, -1 / 0f, Float.NaN};
    for (int i = 0; i < 9 * 9 * 9; i++) {
      assertFused(special[i % 9], special[i / 9 % 9], special[i / 81]);
    }
  }

  /** The product is just short of half an ulp of c, by less than the double sum can hold. */
  @Test
  void aSumThatRoundingTwiceWouldSpoilIsRoundedOnce() {
    SplittableRandom random = new SplittableRandom(2);
    int spoiled = 0;
    for (int i = 0; i < 100_000; i++) {
      // One in ten is a denormal.
      float c = Float.intBitsToFloat(random.nextInt(i % 10 == 0 ? 1 << 23 : 0x7f800000));
      int exponent = Math.max(Math.getExponent(c), Float.MIN_EXPONENT) - 24;
      float step = random.nextInt(1, 64) * 0x1p-23f;
      float a = Math.scalb(random.nextBoolean() ? 1 + step : -1 - step, exponent / 2);
      float b = Math.scalb(1 - step, exponent - exponent / 2);
      assertFused(a, b, c);
      spoiled += (float) ((double) a * b + c) != Math.fma(a, b, c) ? 1 : 0;
    }
    assertThat(spoiled).as("cases that plain doubles get wrong").isGreaterThan(10_000);
  }

  @Test
  void aJvmWithoutTheInstructionIsNoticed() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = System.getProperty("java.class.path");
    Process child =
        new ProcessBuilder(java, "-XX:-UseFMA", "-cp", path, Child.class.getName()).start();
    assertThat(child.getInputStream()).hasContent("false");
    assertThat(child.waitFor()).isZero();
  }

  private static void assertFused(float a, float b, float c) {
    if (Float.compare(Fma.inDoubles(a, b, c), Math.fma(a, b, c)) != 0) {
      throw new AssertionError(String.format("they differ for %a * %a + %a", a, b, c));
    }
  }

  /** Prints what it finds. */
  static final class Child {
    private Child() {}

    public static void main(String[] args) {
      System.out.print(Fma.IN_HARDWARE);
    }
  }
}
