package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.testing.ProbePictures;
import io.github.doodleraster.verify.sines.SineImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SineImageTest {
  /** The first is as on a device whose sine of 0 is not 0. */
  private static final float[] ARGUMENTS = {0, -3.25f, 1e7f};

  private static final float[] SINES = {1e-7f, 0.108195f, 0.420548f};

  private static Sines picture(int background, int noise) {
    return new SineImage(Texture.of(ProbePictures.of(ARGUMENTS, SINES, background, noise)))::of;
  }

  @ParameterizedTest
  @ValueSource(ints = {0x000000, 0xffffff, 0x0000ff, 0x00ffff, 0xff00ff, 0x00ff00, 0x6699cc})
  void theBackgroundIsIgnored(int background) {
    assertThat(picture(background, 0).of(ARGUMENTS)).isEqualTo(SINES);
  }

  @Test
  void aChannelMayBeFifteenLevelsOffAndNoMore() {
    assertThat(picture(0, 15).of(ARGUMENTS)).isEqualTo(SINES);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> picture(0, 16).of(ARGUMENTS))
        .withMessageContaining("lacks 3 of the 3 sines");
  }

  @Test
  void anArgumentThatWasNotDrawnIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> picture(0, 0).of(new float[] {0, Math.nextUp(-3.25f)}))
        .withMessageContaining("lacks 1 of the 2 sines");
  }
}
