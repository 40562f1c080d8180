package demo;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap.Format;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.ScreenUtils;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verifier;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each of libGDX's settings gives a scene that matches, or is refused by name. */
class RecordingBatchTest {
  private static final BiConsumer<SpriteBatch, Texture> AS_IT_IS = (batch, texture) -> {};

  /** libGDX keeps the high byte of 16 bits, and uploads grey as alpha. */
  @ParameterizedTest
  @CsvSource({"16, false", "16, true", "8, true"})
  void aPngIsRecordedAsItWasUploaded(int bits, boolean grey, @TempDir Path folder)
      throws IOException {
    ColorSpace space = ColorSpace.getInstance(grey ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB);
    int type = bits == 16 ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE;
    ColorModel model = new ComponentColorModel(space, false, false, ColorModel.OPAQUE, type);
    WritableRaster raster = model.createCompatibleWritableRaster(16, 16);
    raster.setPixels(0, 0, 16, 16, new Random(1).ints(3 * 256, 0, 1 << bits).toArray());
    File file = folder.resolve("noise.png").toFile();
    ImageIO.write(new BufferedImage(model, raster, false, null), "png", file);
    check(() -> new Texture(new FileHandle(file)), AS_IT_IS);
  }

  @ParameterizedTest
  @EnumSource
  void eachFormatMatches(Format format) {
    check(() -> new Texture(Gdx.files.internal("game.png"), format, false), AS_IT_IS);
  }

  @TestFactory
  Stream<DynamicTest> theseMatch() {
    return Stream.of(
        matches("trilinear", (b, t) -> t.setFilter(TextureFilter.MipMap, TextureFilter.Nearest)),
        matches("two filters", (b, t) -> t.setFilter(TextureFilter.Linear, TextureFilter.Nearest)),
        matches("wraps", (b, t) -> t.setWrap(TextureWrap.Repeat, TextureWrap.MirroredRepeat)),
        matches("no blending", (b, t) -> b.disableBlending()),
        matches("ONE", (b, t) -> b.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA)),
        matches("multiply", (b, t) -> b.setBlendFunction(GL20.GL_DST_COLOR, GL20.GL_ZERO)),
        matches("a tint", (b, t) -> b.setColor(0.9f, 0.5f, 0.3f, 0.7f)),
        matches("a transform", (b, t) -> b.getTransformMatrix().rotate(0, 0, 1, 10)),
        matches("culling", (b, t) -> Gdx.gl.glEnable(GL20.GL_CULL_FACE)),
        matches("glScissor", (b, t) -> cutToTheLowerLeft()));
  }

  @ParameterizedTest
  @EnumSource(names = {"MipMapNearestNearest", "MipMapLinearNearest", "MipMapNearestLinear"})
  void otherMipmapFiltersAreRefused(TextureFilter filter) {
    checkRefused(filter.name(), (b, t) -> t.setFilter(filter, TextureFilter.Linear));
  }

  @TestFactory
  Stream<DynamicTest> theseAreRefused() {
    return Stream.of(
        refused("anisotropic", (b, t) -> t.setAnisotropicFilter(4)),
        refused("equation 0x800A", (b, t) -> Gdx.gl.glBlendEquation(GL20.GL_FUNC_SUBTRACT)),
        refused("factor 0x8001", (b, t) -> b.setBlendFunction(GL20.GL_CONSTANT_COLOR, 0)),
        refused("GL_DEPTH_TEST", (b, t) -> Gdx.gl.glEnable(GL20.GL_DEPTH_TEST)),
        refused("glColorMask", (b, t) -> Gdx.gl.glColorMask(true, true, true, false)),
        refused("viewport", (b, t) -> Gdx.gl.glViewport(8, 0, 100, 100)),
        refused("FrameBuffer", (b, t) -> new FrameBuffer(Format.RGBA8888, 8, 8, false).begin()),
        refused("describe", (b, t) -> b.setShader(SpriteBatch.createDefaultShader())));
  }

  private static void cutToTheLowerLeft() {
    Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
    Gdx.gl.glScissor(5, 10, 70, 30);
  }

  private static DynamicTest matches(String name, BiConsumer<SpriteBatch, Texture> setting) {
    return dynamicTest(name, () -> check(RecordingBatchTest::withMipmaps, setting));
  }

  private static DynamicTest refused(String name, BiConsumer<SpriteBatch, Texture> setting) {
    return dynamicTest(name, () -> checkRefused(name, setting));
  }

  private static Texture withMipmaps() {
    return new Texture(Gdx.files.internal("game.png"), true);
  }

  private static void checkRefused(String name, BiConsumer<SpriteBatch, Texture> setting) {
    Exception refusal =
        assertThrows(
            UnsupportedOperationException.class,
            () -> check(RecordingBatchTest::withMipmaps, setting));
    assertTrue(refusal.getMessage().contains(name), refusal.getMessage());
  }

  private static void check(Supplier<Texture> source, BiConsumer<SpriteBatch, Texture> setting) {
    RecordingBatch.inWindow(
        128,
        96,
        () -> {
          RecordingBatch batch = new RecordingBatch();
          Capture frame = batch.capture(() -> draw(batch, source.get(), setting));
          Verifier.of(batch.scene(0)).assertMatches(frame);
        });
  }

  /** Draws a texture minified and past its edges, and then magnified and mirrored. */
  private static void draw(
      SpriteBatch batch, Texture texture, BiConsumer<SpriteBatch, Texture> setting) {
    ScreenUtils.clear(Color.SKY);
    setting.accept(batch, texture);
    batch.begin();
    batch.draw(texture, 3, 4, 121, 43, -0.2f, 1.3f, 1.2f, -0.1f);
    batch.draw(texture, 100, 50, -83, 41, 0.1f, 0.5f, 0.23f, 0.3f);
    batch.end();
  }
}
