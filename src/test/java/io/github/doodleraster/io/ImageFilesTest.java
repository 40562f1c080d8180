package io.github.doodleraster.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.raster.Texture;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 10, 11, 12, 13})
  void pngsOfEachKindKeepTheirSamplesInterlacedOrNot(int type) throws IOException {
    BufferedImage image = noise(type);
    for (boolean interlaced : new boolean[] {false, true}) {
      byte[] png = encode(new IIOImage(image, null, null), "png", interlaced);
      assertThat(read(png).texels()).isEqualTo(Texture.of(image).texels());
    }
  }

  @ParameterizedTest
  @CsvSource({"bmp,1", "bmp,10", "bmp,12", "gif,13", "tiff,2", "tiff,10", "tiff,11", "tiff,12"})
  void otherLosslessFormatsKeepTheirSamples(String format, int type) throws IOException {
    assertThat(read(encode(noise(type), format)).texels())
        .isEqualTo(Texture.of(noise(type)).texels());
  }

  @ParameterizedTest
  @CsvSource({"jpeg,1", "bmp,1", "bmp,13", "gif,13", "tiff,2"})
  void aFileCutAnywhereIsRefusedOrReadWhole(String format, int type) throws IOException {
    byte[] whole = encode(noise(type), format);
    int[] expected = read(whole).texels();
    for (int length = whole.length - 1; length > 0; length -= 7) {
      try {
        assertThat(read(Arrays.copyOf(whole, length)).texels())
            .as("cut at %d", length)
            .isEqualTo(expected);
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("image.png: ");
      }
    }
  }

  @Test
  void aColorKeyAppliesToTwoBitGrey() throws IOException {
    assertThat(read(png(4, 1, 2, "0002", "001b")).texels())
        .containsExactly(0xFF000000, 0xFF555555, 0x00AAAAAA, 0xFFFFFFFF);
  }

  @Test
  void paletteEntriesAndAlphasThatCannotBeUsedAreIgnored() throws IOException {
    assertThat(read(indexed(1, "ff000000ff000000ff", "80402010", "0080")).texels())
        .containsExactly(0x4000FF00);
  }

  @Test
  void aFlawInAChunkThatThePixelsDoNotNeedIsIgnored() throws IOException {
    byte[] flawed = chunk("gAMA", new byte[1]);
    flawed[flawed.length - 1] ^= 1;
    assertThat(read(indexed(8, "ff0000", "", "0000", flawed)).texels())
        .containsExactly(Fixtures.RED);
  }

  @Test
  void damagedPngsAreRefused() throws IOException {
    byte[] good = png(1, 2, 8, "0000", "00800080");
    for (int length = 8; length < good.length - 4; length++) {
      assertRefused(Arrays.copyOf(good, length), "truncated");
    }
    good[42] ^= 1;
    assertRefused(good, "the checksum of its chunk \"tRNS\" is wrong");
    assertRefused(png(1, 3, 8, "0000", "00800080"), "the PNG is truncated");
    assertRefused(indexed(8, "ff0000", "", "0001"), "colour 1 of a palette of 1");
    assertRefused(png(900, 900, 8, "0000", "00"), "cannot hold 900 x 900 pixels");
    assertRefused(png(1, 1, 3, "0000", "0080"), "damaged or of an unsupported kind: Bit depth");
    assertRefused(
        png(90_000, 90_000, 8, "0000", "00"), "16384 pixels a side, but is 90000 x 90000");
  }

  @Test
  void aGreyJpegIsNotBrightened() throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 128);
    assertThat(read(encode(grey, "jpeg")).texel(0, 0)).isEqualTo(0xFF808080);
  }

  @Test
  void aJpegsProfileIsNotApplied() throws IOException {
    byte[] jpeg = encode(noise(BufferedImage.TYPE_INT_RGB), "jpeg");
    byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    byte[] tagged = withSegment(jpeg, 0xE2, "ICC_PROFILE\0\1\1", profile);
    assertThat(read(tagged).texels()).isEqualTo(read(jpeg).texels());
  }

  @Test
  void truncatedAndCmykJpegsAreRefused() throws IOException {
    byte[] jpeg = encode(noise(BufferedImage.TYPE_INT_RGB), "jpeg");
    assertRefused(Arrays.copyOf(jpeg, jpeg.length - 60), "truncated");
    Raster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 8, 8, 4, null);
    assertRefused(encode(new IIOImage(inks, null, null), "jpeg", false), "CMYK");
  }

  /** The stored image is 21 x 13. Each row says which stored texel is shown at (1, 0). */
  @ParameterizedTest
  @CsvSource({"1,1,0", "2,19,0", "3,19,12", "4,1,12", "5,0,1", "6,0,11", "7,20,11", "8,20,1"})
  void aJpegIsTurnedUpright(int orientation, int x, int y) throws IOException {
    byte[] jpeg = encode(noise(BufferedImage.TYPE_INT_RGB), "jpeg");
    byte[] tags =
        HexFormat.of()
            .parseHex("4d4d002a0000000800010112000300000001000" + orientation + "000000000000");
    Texture shown = read(withSegment(jpeg, 0xE1, "Exif\0\0", tags));
    assertThat(shown.width()).isEqualTo(orientation > 4 ? 13 : 21);
    assertThat(shown.texel(1, 0)).isEqualTo(read(jpeg).texel(x, y));
  }

  @Test
  void aGifsFrameIsPlacedOnItsScreen() throws IOException {
    // A 3 x 2 screen, a red and green palette, and one red pixel at (2, 1).
    String hex = "47494638396103000200800000ff000000ff00" + "2c020001000100010000" + "02024401003b";
    assertThat(read(HexFormat.of().parseHex(hex)).texels())
        .containsExactly(0, 0, 0, 0, 0, Fixtures.RED);
  }

  @Test
  void aBmpsFourthByteIsAlphaUnlessAllAreZero() throws IOException {
    assertThat(read(bmp(0x80112233, 0x00445566)).texels()).containsExactly(0x00445566, 0x80112233);
    assertThat(read(bmp(0x00112233, 0x00445566)).texels()).containsExactly(0xFF445566, 0xFF112233);
    assertRefused(Arrays.copyOf(bmp(0, 0), 60), "the BMP is truncated");
  }

  @Test
  void otherFormatsAreNamed() throws IOException {
    assertRefused("RIFF\0\0\0\0WEBPVP8 ".getBytes(ISO_8859_1), "found WebP");
    assertRefused(
        HexFormat.of().parseHex("000002000000000000000000010001002008ffffffff"), "found TGA");
    assertRefused("<?xml version='1.0'?>\n<svg/>".getBytes(ISO_8859_1), "found SVG");
    assertRefused("version https://git-lfs".getBytes(ISO_8859_1), "Git LFS pointer");
    assertRefused(new byte[0], "the file is empty");
  }

  private Texture read(byte[] bytes) throws IOException {
    return ImageFiles.read(Files.write(folder.resolve("image.png"), bytes));
  }

  private void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("image.png: ", cause);
  }

  private static BufferedImage noise(int type) {
    BufferedImage image = new BufferedImage(21, 13, type);
    image.setRGB(0, 0, 21, 13, new Random(type).ints(21 * 13).toArray(), 0, 21);
    return image;
  }

  private static byte[] encode(BufferedImage image, String format) throws IOException {
    return encode(new IIOImage(image, null, null), format, false);
  }

  private static byte[] encode(IIOImage image, String format, boolean interlaced)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam param = writer.getDefaultWriteParam();
    if (param.canWriteProgressive()) {
      param.setProgressiveMode(
          interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, image, param);
    }
    return bytes.toByteArray();
  }

  /** The segment goes after the 20 bytes of the JFIF header. */
  private static byte[] withSegment(byte[] jpeg, int marker, String name, byte[] body) {
    int length = 2 + name.length() + body.length;
    return ByteBuffer.allocate(jpeg.length + 2 + length)
        .put(jpeg, 0, 20)
        .putChar((char) (0xFF00 | marker))
        .putChar((char) length)
        .put(name.getBytes(ISO_8859_1))
        .put(body)
        .put(jpeg, 20, jpeg.length - 20)
        .array();
  }

  /** One column of two pixels, the bottom one first. */
  private static byte[] bmp(int bottom, int top) {
    ByteBuffer bmp = ByteBuffer.allocate(62).order(ByteOrder.LITTLE_ENDIAN);
    bmp.put((byte) 'B').put((byte) 'M').putInt(62).putInt(0).putInt(54);
    bmp.putInt(40).putInt(1).putInt(2).putChar((char) 1).putChar((char) 32);
    return bmp.putInt(54, bottom).putInt(58, top).array();
  }

  /** A grey PNG with a colour key, from its rows in hexadecimal. */
  static byte[] png(int width, int height, int depth, String key, String rows) throws IOException {
    return png(header(width, height, depth, 0), rows, chunk("tRNS", HexFormat.of().parseHex(key)));
  }

  /** A PNG of one pixel from a palette, with its parts in hexadecimal. */
  private static byte[] indexed(
      int depth, String palette, String alphas, String row, byte[]... more) throws IOException {
    List<byte[]> chunks = new ArrayList<>(List.of(more));
    chunks.add(chunk("PLTE", HexFormat.of().parseHex(palette)));
    chunks.add(chunk("tRNS", HexFormat.of().parseHex(alphas)));
    return png(header(1, 1, depth, 3), row, chunks.toArray(new byte[0][]));
  }

  private static byte[] png(byte[] header, String rows, byte[]... beforeData) throws IOException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    try (DeflaterOutputStream deflater = new DeflaterOutputStream(data)) {
      deflater.write(HexFormat.of().parseHex(rows));
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
    png.write(header);
    for (byte[] chunk : beforeData) {
      png.write(chunk);
    }
    png.write(chunk("IDAT", data.toByteArray()));
    png.write(chunk("IEND", new byte[0]));
    return png.toByteArray();
  }

  private static byte[] header(int width, int height, int depth, int colorType) {
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    return chunk("IHDR", header.put((byte) depth).put((byte) colorType).array());
  }

  private static byte[] chunk(String name, byte[] body) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + body.length);
    chunk.putInt(body.length).put(name.getBytes(ISO_8859_1)).put(body);
    CRC32 checksum = new CRC32();
    checksum.update(chunk.array(), 4, 4 + body.length);
    return chunk.putInt((int) checksum.getValue()).array();
  }
}
