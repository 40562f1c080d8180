package io.github.doodleraster.gpu.nvidia;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.SpecialFunction;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecialFunctionUnitTest {
  private static final int MANTISSAS = 1 << 23;

  /** The CRC-32 of an H200's little-endian results for every float from a start to twice that. */
  @ParameterizedTest
  @CsvSource({
    "EXP2, 1, 676486cd",
    "EXP2, -1, c99445cd",
    "LOG2, 1, 15f1d460",
    "LOG2, 0.5, 1852a07c",
    "SQRT, 1, 851c4f4c",
    "SQRT, 2, 279bc15f",
    "INVERSESQRT, 1, efe1faf5",
    "INVERSESQRT, 2, 510dc204"
  })
  void everyMantissaHasTheCardsResult(SpecialFunction function, float start, String checksum) {
    Arithmetic nvidia = Gpu.NVIDIA.arithmetic();
    ByteBuffer values = ByteBuffer.allocate(4 * MANTISSAS).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < MANTISSAS; i++) {
      values.putFloat(
          function.of(nvidia, Float.intBitsToFloat(Float.floatToIntBits(start) + i), 0));
    }
    CRC32 crc = new CRC32();
    crc.update(values.array());
    assertThat(Long.toHexString(crc.getValue())).isEqualTo(checksum);
  }
}
