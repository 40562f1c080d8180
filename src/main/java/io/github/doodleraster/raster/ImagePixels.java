package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;

/**
 * Reads the samples of a {@link BufferedImage} as they are stored. {@code getRGB} alone will not
 * do: it takes grey for linear light and turns 128 into 188, and it applies colour profiles.
 */
final class ImagePixels {
  private ImagePixels() {}

  /** The pixels as {@code 0xAARRGGBB} with straight alpha, top row first, in a new array. */
  static int[] argb(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    if (image.getType() == BufferedImage.TYPE_INT_ARGB) {
      return (int[]) image.getRaster().getDataElements(0, 0, width, height, null);
    }
    ColorModel model = image.getColorModel();
    int space = model.getColorSpace().getType();
    if (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY) {
      boolean cmyk = space == ColorSpace.TYPE_CMYK;
      throw Require.refusal("an image's colour space", "RGB or grey", cmyk ? "CMYK" : "another");
    }
    boolean standard =
        image.getType() != BufferedImage.TYPE_CUSTOM && model.getColorSpace().isCS_sRGB();
    if (standard || model instanceof IndexColorModel) {
      return image.getRGB(0, 0, width, height, null, 0, width);
    }
    return fromSamples(image);
  }

  private static int[] fromSamples(BufferedImage image) {
    ColorModel model = image.getColorModel();
    int width = image.getWidth();
    int bands = image.getRaster().getNumBands();
    int colors = model.getNumColorComponents();
    double[] full = new double[bands];
    for (int band = 0; band < bands; band++) {
      full[band] = fullScale(model, band);
    }
    int[] argb = new int[width * image.getHeight()];
    double[] row = new double[width * bands];
    for (int y = 0; y < image.getHeight(); y++) {
      image.getRaster().getPixels(0, y, width, 1, row);
      for (int i = 0; i < row.length && model.getTransferType() == DataBuffer.TYPE_INT; i++) {
        row[i] = Integer.toUnsignedLong((int) row[i]); // A 32-bit sample comes back signed.
      }
      for (int x = 0; x < width; x++) {
        double alpha = model.hasAlpha() ? row[x * bands + colors] / full[colors] : 1;
        double divisor = model.isAlphaPremultiplied() && alpha > 0 ? alpha : 1;
        int pixel = toByte(alpha);
        for (int channel = 0; channel < 3; channel++) {
          int band = colors == 1 ? 0 : channel;
          pixel = (pixel << 8) | toByte(row[x * bands + band] / full[band] / divisor);
        }
        argb[y * width + x] = pixel;
      }
    }
    return argb;
  }

  /** The sample that stands for 1. */
  private static double fullScale(ColorModel model, int band) {
    return switch (model.getTransferType()) {
      case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> 1;
      case DataBuffer.TYPE_SHORT -> Short.MAX_VALUE;
      default -> (1L << model.getComponentSize(band)) - 1;
    };
  }

  private static int toByte(double fraction) {
    return (int) Math.max(0, Math.min(255, Math.round(255 * fraction)));
  }
}
