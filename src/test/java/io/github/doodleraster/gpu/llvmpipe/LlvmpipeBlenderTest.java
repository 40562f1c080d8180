package io.github.doodleraster.gpu.llvmpipe;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LlvmpipeBlenderTest {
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
