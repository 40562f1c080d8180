package io.github.doodleraster.gpu.nvidia;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.testing.Frames;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arithmetic units, against measurements and against their plain definitions. */
class NvidiaUnitsTest {
  private static final int MANTISSAS = 1 << 23;

  @Test
  void nvidiaSineHasTheCardsChecksum() {
    ByteBuffer sines = ByteBuffer.allocate(4 * MANTISSAS).order(ByteOrder.LITTLE_ENDIAN);
    for (int phase = 0; phase < MANTISSAS; phase++) {
      sines.putFloat(SpecialFunctionUnit.quarterSine(phase));
    }
    assertThat(Frames.sha256(sines.array()))
        .isEqualTo("57676af4861bf1ab7f9ee4cb0875a4e1abb7725e77fa0016a38c8a233c875ce6");
  }

  @Test
  void nvidiaReciprocalHasTheCardsChecksum() {
    ByteBuffer values = ByteBuffer.allocate(4 * MANTISSAS).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < MANTISSAS; i++) {
      values.putFloat(Gpu.NVIDIA.arithmetic().div(1, Float.intBitsToFloat(127 << 23 | i)));
    }
    assertThat(Frames.sha256(values.array()))
        .isEqualTo("c408381446132e07fa5581e930dc33fb790bea7ec4276ef3621e322df2492a55");
  }

  @ParameterizedTest
  @CsvSource({
    "0, Infinity",
    "-1e-40, -Infinity",
    "-Infinity, -0.0",
    "0x1p126, 0x1p-126",
    "0x1.1p126, 0",
    "-0x1p-126, -0x1p126",
    "-4, -0.25",
    "NaN, NaN"
  })
  void nvidiaReciprocalHasNoDenormals(float x, float expected) {
    assertThat((Object) SpecialFunctionUnit.reciprocal(x)).isEqualTo(expected);
  }

  @Test
  void nvidiaDecodesSrgbAsTheCardDoes() {
    assertThat(IntStream.range(0, 256).map(NvidiaSrgb::decode).sum()).isEqualTo(1_304_764);
    assertThat(IntStream.range(0, 256).map(i -> i * NvidiaSrgb.decode(i)).sum())
        .isEqualTo(253_468_072);
  }

  @Test
  void truncatedProductsEqualTheirRows() {
    Random random = new Random(1);
    for (int i = 0; i < 1_000_000; i++) {
      int d = mantissa(random);
      int m = mantissa(random);
      int n = mantissa(random);
      if (TruncatedProducts.booth(d, m, n) != (boothRows(d, n) << 32 | boothRows(d, m))
          || TruncatedProducts.array(d, m) != arrayRows(d, m)) {
        throw new AssertionError("they differ for " + d + ", " + m + ", " + n);
      }
    }
  }

  /** Low bits are often zero, which makes ties. */
  private static int mantissa(Random random) {
    return (MANTISSAS | random.nextInt(MANTISSAS)) & -1 << Math.max(0, random.nextInt(45) - 20);
  }

  private static long boothRows(long d, long m) {
    long sum = (d & 1) * m + 65536 >> 17;
    long even = d & ~1;
    for (int i = 1; i < 25; i += 2) {
      long digit = (even >> i - 1 & 1) + (even >> i & 1) - 2 * (even >> i + 1 & 1);
      sum += Long.signum(digit) * ((Math.abs(digit) * m << i) + 65536 >> 17);
    }
    return sum + 8 >> 4;
  }

  private static long arrayRows(long a, long b) {
    long sum = 0;
    for (int i = 0; i < 24; i++) {
      sum += (b >> i & 1) * (a << i >> 19);
    }
    return sum;
  }
}
