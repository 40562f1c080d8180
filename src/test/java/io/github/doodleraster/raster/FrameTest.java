package io.github.doodleraster.raster;

import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB_PRE;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameTest {
  private static final Scene SCENE =
      Scene.of(20, 16, Sprite.of(Texture.of(12, 12, new Random(1).ints(144).toArray())));
  private static final Frame FRAME = SCENE.render();

  @Test
  void aCopyReplacesEveryPixelOfASubimageAndNoOther() {
    BufferedImage whole = new BufferedImage(30, 30, TYPE_INT_ARGB);
    int[] white = new int[900];
    Arrays.fill(white, -1);
    whole.setRGB(0, 0, 30, 30, white, 0, 30);
    BufferedImage part = whole.getSubimage(3, 5, 20, 16);
    FRAME.copyTo(part);
    assertThat(stored(part)).isEqualTo(stored(FRAME.toImage())).doesNotContain(-1);
    assertThat(Arrays.stream(stored(whole)).filter(pixel -> pixel == -1)).hasSize(900 - 320);
  }

  @Test
  void premultipliedAndOpaqueImagesGetTheStoredPixels() {
    for (int type : new int[] {TYPE_INT_ARGB_PRE, TYPE_INT_RGB}) {
      BufferedImage image = new BufferedImage(20, 16, type);
      FRAME.copyTo(image);
      assertThat(stored(image)).isEqualTo(FRAME.rawPixels());
    }
  }

  @Test
  void aLinearFrameIsPremultipliedAsJava2dExpects() {
    Frame linear = SCENE.withColorSpace(ColorSpace.LINEAR).render();
    BufferedImage image = new BufferedImage(20, 16, TYPE_INT_ARGB_PRE);
    linear.copyTo(image);
    BufferedImage expected = linear.toImage();
    expected.coerceData(true);
    assertThat(stored(image)).isEqualTo(stored(expected));
  }

  @Test
  void copyingMakesNoGarbage() {
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    BufferedImage image = FRAME.toImage();
    long before = thread.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 1000; i++) {
      FRAME.copyTo(image);
    }
    long allocated = thread.getCurrentThreadAllocatedBytes() - before;
    assertThat(allocated / 1000).as("bytes a copy").isZero();
  }

  @Test
  void anImageOfAnotherSizeOrTypeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FRAME.copyTo(new BufferedImage(16, 20, TYPE_INT_ARGB)))
        .withMessageContainingAll("20 x 16", "16 x 20");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FRAME.copyTo(new BufferedImage(20, 16, BufferedImage.TYPE_BYTE_GRAY)))
        .withMessageContaining("TYPE_INT_ARGB");
  }

  @Test
  void aPremultipliedClearColorKeepsItsHue() {
    Scene empty = Scene.of(1, 1).withClear(Rgba.of(1, 0.5f, 0, 0.4f).premultiplied());
    assertThat(empty.render().toImage().getRGB(0, 0)).isEqualTo(0x66ff8000);
  }

  private static int[] stored(BufferedImage image) {
    return (int[])
        image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
  }
}
