package io.github.doodleraster.gpu.llvmpipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LlvmpipeBlenderTest {
  @Test
  void theTableGivesTheFormulasByteForEveryLight() {
    LlvmpipeBlender blender = new LlvmpipeBlender(false);
    IntStream differing =
        IntStream.rangeClosed(Float.floatToRawIntBits(0x1p-14f), Float.floatToRawIntBits(1))
            .filter(
                bits -> {
                  float light = Float.intBitsToFloat(bits);
                  return blender.encode(light, 0) != LlvmpipeBlender.encode(light);
                });
    assertThat(differing.findFirst()).isEmpty();
  }

  @Test
  void encodesWithinItsBoundsWhichAreAtMostOneLevelApart() {
    for (int bits = Float.floatToRawIntBits(1); bits > 0x38000000; bits -= 997) {
      float light = Float.intBitsToFloat(bits);
      int least = LlvmpipeBlender.encodeBound(light, -1);
      int most = LlvmpipeBlender.encodeBound(light, 1);
      assertThat(LlvmpipeBlender.encode(light)).isBetween(least, most);
      assertThat(most - least).isLessThanOrEqualTo(1);
    }
  }
}
