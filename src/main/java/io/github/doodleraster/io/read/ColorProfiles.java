package io.github.doodleraster.io.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.raster.Texture;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/** Gives an image that is tagged with a colour profile or a gamma its displayed form, in sRGB. */
final class ColorProfiles {
  private static final int FULL = 0xffff;

  private ColorProfiles() {}

  /** From a row of 16-bit samples to a row of 16-bit sRGB. */
  private interface Conversion {
    void apply(WritableRaster from, WritableRaster to);
  }

  /** For an image whose decoder has kept its profile. */
  static Texture tagged(Texture stored, BufferedImage image) {
    ColorSpace space = image.getColorModel().getColorSpace();
    return space.getType() == ColorSpace.TYPE_RGB && !space.isCS_sRGB()
        ? stored.withDisplayed(() -> converted(stored, image, space))
        : stored;
  }

  /** For a PNG's iCCP chunk. Viewers ignore a damaged profile, and so does this. */
  static Texture tagged(Texture stored, BufferedImage image, byte[] chunk) {
    return stored.withDisplayed(
        () -> {
          // A name, a zero, the method of compression, and then the profile.
          int start = new String(chunk, ISO_8859_1).indexOf(0) + 2;
          try (InputStream in =
              new InflaterInputStream(new ByteArrayInputStream(chunk, start, chunk.length))) {
            return converted(stored, image, new ICC_ColorSpace(ICC_Profile.getInstance(in)));
          } catch (IOException | IllegalArgumentException | CMMException damaged) {
            return stored;
          }
        });
  }

  /** For a PNG's gAMA chunk: a sample is the light to this power. Viewers take 1/2.2 for sRGB. */
  static Texture tagged(Texture stored, BufferedImage image, double gamma) {
    if (gamma <= 0 || Math.abs(gamma * 2.2 - 1) < 0.05) {
      return stored;
    }
    Conversion curve =
        (from, to) -> {
          int[] row = from.getPixels(0, 0, from.getWidth(), 1, (int[]) null);
          Arrays.setAll(
              row,
              i -> 257 * Srgb.encode((float) StrictMath.pow(row[i] / (double) FULL, 1 / gamma)));
          to.setPixels(0, 0, to.getWidth(), 1, row);
        };
    return stored.withDisplayed(() -> converted(stored, image, 3, curve));
  }

  private static Texture converted(Texture stored, BufferedImage image, ColorSpace space) {
    boolean grey =
        space.getType() == ColorSpace.TYPE_GRAY
            && image.getColorModel().getNumColorComponents() == 1;
    if (!grey && space.getType() != ColorSpace.TYPE_RGB) {
      return stored;
    }
    ColorConvertOp op = new ColorConvertOp(space, ColorSpace.getInstance(ColorSpace.CS_sRGB), null);
    return converted(stored, image, space.getNumComponents(), op::filter);
  }

  /**
   * Deep samples are converted before they are cut to bytes, or linear shadows would band. A
   * profile that moves nothing by more than a level is sRGB under another name, and changes
   * nothing.
   */
  private static Texture converted(
      Texture stored, BufferedImage image, int bands, Conversion conversion) {
    int width = stored.width();
    Raster samples = image.getRaster();
    boolean deep =
        samples.getTransferType() == DataBuffer.TYPE_USHORT
            && samples.getSampleModel().getSampleSize(0) == 16;
    int lastColor = image.getColorModel().getNumColorComponents() - 1;
    WritableRaster from =
        Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, bands, null);
    WritableRaster to = Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, 3, null);
    int[] argb = stored.texels();
    int furthest = 0;
    for (int y = 0; y < stored.height(); y++) {
      for (int x = 0; x < width; x++) {
        for (int c = 0; c < bands; c++) {
          from.setSample(
              x,
              0,
              c,
              deep
                  ? samples.getSample(x, y, Math.min(c, lastColor))
                  : 257 * channel(argb[y * width + x], c));
        }
      }
      conversion.apply(from, to);
      for (int x = 0; x < width; x++) {
        int was = argb[y * width + x];
        int is = was >>> 24;
        for (int c = 0; c < 3; c++) {
          is = (is << 8) | ((to.getSample(x, 0, c) + 128) / 257);
          furthest = Math.max(furthest, Math.abs((is & 255) - channel(was, c)));
        }
        argb[y * width + x] = is;
      }
    }
    return furthest <= 1 ? stored : Texture.of(width, stored.height(), argb);
  }

  private static int channel(int argb, int c) {
    return (argb >> (16 - 8 * c)) & 255;
  }
}
