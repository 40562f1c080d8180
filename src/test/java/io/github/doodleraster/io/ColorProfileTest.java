package io.github.doodleraster.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Needs;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lone image is shown as a viewer shows it, and a texture stays as a GPU takes it. */
class ColorProfileTest {
  private static final int STORED = 0xff803700;

  /** The same light in sRGB. */
  private static final int SHOWN = 0xffbc8000;

  @TempDir Path folder;

  @Test
  void aProfileOrAGammaIsAppliedToALoneImageOnly() throws IOException {
    for (Path file :
        List.of(tagged("iCCP", profile(ColorSpace.CS_LINEAR_RGB)), tagged("gAMA", gamma(1)))) {
      Sprite sprite = SpriteFiles.read(file);
      assertThat(centre(Scene.fitting(sprite))).as("%s", file).isEqualTo(SHOWN);
      assertThat(centre(Scene.fitting(sprite.withDrawings(sprite.texture().split(2, 1)))))
          .isEqualTo(SHOWN);
      assertThat(ImageFiles.read(file).texels()).containsOnly(STORED);
      assertThat(
              centre(
                  SceneFiles.read(
                      Fixtures.scene(folder, "{'texture': '" + file.getFileName() + "'}"))))
          .isEqualTo(STORED);
      Files.writeString(Path.of(file + ".meta"), "TextureImporter:\n  spriteMode: 1\n");
      assertThat(centre(Scene.fitting(SpriteFiles.read(file)))).isEqualTo(STORED);
    }
  }

  @Test
  void andToTheFramesOfAnAtlas() throws IOException {
    tagged("gAMA", gamma(1));
    Path atlas =
        Files.writeString(
            folder.resolve("gAMA.json"),
            "{\"frames\": [{\"frame\": {\"x\": 1, \"y\": 1, \"w\": 4, \"h\": 4}}]}");
    assertThat(centre(Scene.fitting(SpriteFiles.read(atlas)))).isEqualTo(SHOWN);
  }

  @Test
  void srgbUnderAnyNameAndADamagedProfileChangeNothing() throws IOException {
    for (byte[] chunk :
        List.of(
            profile(ColorSpace.CS_sRGB),
            new byte[0],
            Arrays.copyOf(profile(ColorSpace.CS_LINEAR_RGB), 40))) {
      Texture texture = ImageFiles.read(tagged("iCCP", chunk));
      assertThat(texture.displayed()).isSameAs(texture);
    }
    assertThat(ImageFiles.read(tagged("gAMA", gamma(1 / 2.2))).displayed().texels())
        .containsOnly(STORED);
  }

  @Test
  void aJpegsProfileCountsToo() throws IOException {
    BufferedImage grey = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
    grey.setRGB(0, 0, 8, 8, IntStream.generate(() -> 0x808080).limit(64).toArray(), 0, 8);
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    ImageIO.write(grey, "jpeg", plain);
    byte[] icc = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    ByteBuffer segment =
        ByteBuffer.allocate(18 + icc.length)
            .putChar((char) 0xFFE2)
            .putChar((char) (16 + icc.length));
    segment.put("ICC_PROFILE\0\1\1".getBytes(StandardCharsets.ISO_8859_1)).put(icc);
    Texture texture = ImageFiles.read(inserted("a.jpg", plain.toByteArray(), 20, segment.array()));
    assertThat(texture.texels()).containsOnly(0xff808080);
    assertThat(texture.displayed().texels()).containsOnly(0xffbcbcbc);
  }

  @Test
  void deepLinearArtIsConvertedBeforeItIsCutToBytes() throws IOException {
    Path file = Needs.shared("art/linear.png");
    Raster samples = ImageIO.read(file.toFile()).getRaster();
    Texture shown = ImageFiles.read(file).displayed();
    int furthest = 0;
    for (int i = 0; i < shown.width() * shown.height(); i++) {
      int x = i % shown.width();
      int y = i / shown.width();
      for (int c = 0; c < 3; c++) {
        int expected = Srgb.encode(samples.getSample(x, y, c) / 65535f);
        furthest = Math.max(furthest, Math.abs((shown.texel(x, y) >> 16 - 8 * c & 255) - expected));
      }
    }
    assertThat(furthest)
        .as("levels from the sRGB curve, after the profile's own rounding")
        .isLessThanOrEqualTo(1);
  }

  private static int centre(Scene scene) {
    return scene.render().rawPixel(scene.width() / 2, scene.height() / 2);
  }

  private static byte[] gamma(double gamma) {
    return ByteBuffer.allocate(4).putInt((int) Math.round(1e5 * gamma)).array();
  }

  private static byte[] profile(int space) throws IOException {
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    chunk.write(new byte[] {'a', 0, 0});
    try (OutputStream out = new DeflaterOutputStream(chunk)) {
      out.write(ICC_Profile.getInstance(space).getData());
    }
    return chunk.toByteArray();
  }

  /** A PNG of one colour, with a chunk after its header. */
  private Path tagged(String type, byte[] data) throws IOException {
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    Png.chunk(type, ByteBuffer.wrap(data), chunk);
    return inserted(
        type + ".png",
        Png.bytes(8, 8, IntStream.generate(() -> STORED).limit(64).toArray()),
        33,
        chunk.toByteArray());
  }

  private Path inserted(String name, byte[] file, int at, byte[] more) throws IOException {
    ByteBuffer all = ByteBuffer.allocate(file.length + more.length);
    return Files.write(
        folder.resolve(name),
        all.put(file, 0, at).put(more).put(file, at, file.length - at).array());
  }
}
