package demo;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.TextureData.TextureDataType;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.graphics.glutils.MipMapGenerator;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.utils.ScissorStack;
import com.badlogic.gdx.utils.ScreenUtils;
import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Capture;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.lwjgl.opengl.GL30;

/**
 * A {@link SpriteBatch} that writes down what it draws, as a scene for doodle-raster: one sprite
 * for each quad. Texels and states are read back from OpenGL, so they are those that were used. A
 * state that no scene can have throws {@link UnsupportedOperationException}, which names it.
 *
 * <p>It is for libGDX's LWJGL 3 backend. From doodle-raster; MIT licence.
 */
public final class RecordingBatch extends SpriteBatch {
  private static final int QUAD_FLOATS = 20;

  private static final Set<Integer> GREY_FORMATS =
      Set.of(GL30.GL_LUMINANCE_ALPHA, GL30.GL_LUMINANCE8_ALPHA8);
  private static final Set<Integer> COLOR_FORMATS =
      Set.of(GL30.GL_RGBA, GL30.GL_RGBA8, GL30.GL_RGB, GL30.GL_RGB8, GL30.GL_ALPHA, GL30.GL_ALPHA8);

  private final Map<ShaderProgram, UnaryOperator<Sprite>> shaders = new HashMap<>();
  private final Map<Texture, Texture> textures = new HashMap<>();
  private final List<Sprite> sprites = new ArrayList<>();
  private boolean recording;
  private Scene scene;

  /** A batch that knows libGDX's own shader. */
  public RecordingBatch() {
    describe(getShader(), sprite -> sprite);
  }

  /** Runs a test in a libGDX application of its own, and throws whatever the test throws. */
  public static void inWindow(int width, int height, Runnable test) {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setWindowedMode(width, height);
    config.disableAudio(true);
    List<AssertionError> failures = new ArrayList<>();
    ApplicationAdapter application =
        new ApplicationAdapter() {
          @Override
          public void create() {
            try {
              test.run();
            } catch (AssertionError failure) { // libGDX would wrap it
              failures.add(failure);
            }
            Gdx.app.exit();
          }
        };
    new Lwjgl3Application(application, config);
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }

  /** Says what a shader is meant to do, as a change to a sprite that libGDX's own would draw. */
  public void describe(ShaderProgram shader, UnaryOperator<Sprite> meaning) {
    shaders.put(shader, meaning);
  }

  /** Runs code that clears the window and draws one frame, and returns the window's own bytes. */
  public Capture capture(Runnable frame) {
    sprites.clear();
    recording = true;
    try {
      frame.run();
    } finally {
      recording = false;
    }
    int width = Gdx.graphics.getBackBufferWidth();
    int height = Gdx.graphics.getBackBufferHeight();
    float[] clear = new float[4];
    GL30.glGetFloatv(GL30.GL_COLOR_CLEAR_VALUE, clear);
    scene =
        Scene.of(width, height)
            .withSprites(sprites)
            .withClear(Rgba.of(clear[0], clear[1], clear[2], clear[3]))
            .withSamples(Math.max(1, GL30.glGetInteger(GL30.GL_SAMPLES)));
    byte[] pixels = ScreenUtils.getFrameBufferPixels(0, 0, width, height, false);
    return Capture.ofReadPixels(ByteBuffer.wrap(pixels), width, height);
  }

  /** What the last {@link #capture} drew, with its shaders at a time in seconds. */
  public Scene scene(float time) {
    if (scene == null) {
      throw new IllegalStateException("no frame has been captured");
    }
    return scene.withTime(time);
  }

  @Override
  public void flush() {
    int floats = (int) field(SpriteBatch.class, "idx");
    super.flush(); // It leaves its texture bound, and its blend set.
    if (!recording || floats == 0) {
      return;
    }
    checkStates();
    Sprite plain =
        Sprite.of(texture())
            .withMvp(Matrix.of(getProjectionMatrix().cpy().mul(getTransformMatrix()).val))
            .withDoodle(Doodle.DEFAULT.withNoiseScale(0))
            .withBlendFactors(blend())
            .withPremultiply(false)
            .withScissor(scissor())
            .withCull(cull());
    float[] vertices = (float[]) field(SpriteBatch.class, "vertices");
    for (int at = 0; at < floats; at += QUAD_FLOATS) {
      sprites.add(shaders.get(getShader()).apply(plain.withMesh(quad(vertices, at))));
    }
  }

  private void checkStates() {
    refuseIf(!shaders.containsKey(getShader()), "a shader that was not given to describe");
    refuseIf(GL30.glGetInteger(GL30.GL_FRAMEBUFFER_BINDING) != 0, "drawing into a FrameBuffer");
    refuseIf(GL30.glIsEnabled(GL30.GL_DEPTH_TEST), "GL_DEPTH_TEST");
    refuseIf(GL30.glIsEnabled(GL30.GL_STENCIL_TEST), "GL_STENCIL_TEST");
    refuseIf(GL30.glIsEnabled(GL30.GL_FRAMEBUFFER_SRGB), "GL_FRAMEBUFFER_SRGB");
    refuseIf(GL30.glIsEnabled(GL30.GL_SAMPLE_ALPHA_TO_COVERAGE), "GL_SAMPLE_ALPHA_TO_COVERAGE");
    refuseIf(Arrays.stream(four(GL30.GL_COLOR_WRITEMASK)).anyMatch(on -> on == 0), "glColorMask");
    int[] window = {0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight()};
    refuseIf(!Arrays.equals(four(GL30.GL_VIEWPORT), window), "a viewport that is not the window");
  }

  /** The corners are in world space, and the hash needs their exact bits. */
  private static Mesh quad(float[] vertices, int first) {
    FloatBuffer positions = FloatBuffer.allocate(12);
    FloatBuffer uvs = FloatBuffer.allocate(8);
    FloatBuffer colors = FloatBuffer.allocate(16);
    for (int at = first; at < first + QUAD_FLOATS; at += QUAD_FLOATS / 4) {
      positions.put(vertices[at + X1]).put(vertices[at + Y1]).put(0);
      uvs.put(vertices[at + U1]).put(vertices[at + V1]);
      int abgr = Float.floatToRawIntBits(vertices[at + C1]);
      for (int shift = 0; shift < 24; shift += 8) {
        colors.put((abgr >> shift & 255) / 255f);
      }
      colors.put((abgr >>> 24) / 254f); // A packed alpha stops at 254.
    }
    return Mesh.of(positions.array(), uvs.array(), new int[] {0, 1, 2, 2, 3, 0})
        .withColors(colors.array());
  }

  private Texture texture() {
    var source = (com.badlogic.gdx.graphics.Texture) field(SpriteBatch.class, "lastTexture");
    refuseIf(source.getAnisotropicFilter() > 1, "the anisotropic filter of " + source);
    boolean mipmaps = parameter(GL30.GL_TEXTURE_MIN_FILTER) == GL30.GL_LINEAR_MIPMAP_LINEAR;
    if (mipmaps) {
      boolean fromGpu =
          source.getTextureData().useMipMaps()
              && source.getTextureData().getType() == TextureDataType.Pixmap
              && (boolean) field(MipMapGenerator.class, "useHWMipMap");
      refuseIf(!fromGpu, "a mipmap filter on " + source + ", whose mipmaps the GPU did not make");
    }
    Texture texture =
        texels()
            .withName(source.toString())
            .withUvOrigin(UvOrigin.TOP_LEFT)
            .withFilters(filter(GL30.GL_TEXTURE_MIN_FILTER), filter(GL30.GL_TEXTURE_MAG_FILTER))
            .withMipmaps(mipmaps)
            .withWrap(wrap(GL30.GL_TEXTURE_WRAP_S), wrap(GL30.GL_TEXTURE_WRAP_T));
    // It is read at every flush, since a font may add glyphs at any time, but is kept only once.
    return textures.computeIfAbsent(texture, same -> same);
  }

  private static Texture texels() {
    int format = level(GL30.GL_TEXTURE_INTERNAL_FORMAT);
    boolean grey = GREY_FORMATS.contains(format);
    refuseIf(!grey && !COLOR_FORMATS.contains(format), "the texture format " + hex(format));
    int width = level(GL30.GL_TEXTURE_WIDTH);
    int height = level(GL30.GL_TEXTURE_HEIGHT);
    int[] argb = new int[width * height];
    GL30.glGetTexImage(GL30.GL_TEXTURE_2D, 0, GL30.GL_BGRA, GL30.GL_UNSIGNED_INT_8_8_8_8_REV, argb);
    if (grey) { // Luminance is read back in red alone, but is sampled in green and blue too.
      Arrays.setAll(argb, i -> argb[i] | (argb[i] >> 16 & 255) * 0x101);
    }
    return Texture.of(width, height, argb);
  }

  private static Filter filter(int name) {
    int value = parameter(name);
    for (TextureFilter filter : TextureFilter.values()) {
      boolean otherMipmaps = filter.isMipMap() && value != GL30.GL_LINEAR_MIPMAP_LINEAR;
      refuseIf(filter.getGLEnum() == value && otherMipmaps, "the filter " + filter);
    }
    return value == GL30.GL_NEAREST ? Filter.NEAREST : Filter.BILINEAR;
  }

  private static Wrap wrap(int name) {
    return switch (parameter(name)) {
      case GL30.GL_CLAMP_TO_EDGE -> Wrap.CLAMP;
      case GL30.GL_REPEAT -> Wrap.REPEAT;
      case GL30.GL_MIRRORED_REPEAT -> Wrap.MIRROR;
      default -> throw refusal("the wrap " + hex(parameter(name)));
    };
  }

  private static BlendFactors blend() {
    if (!GL30.glIsEnabled(GL30.GL_BLEND)) {
      return BlendFactors.of(BlendFactor.ONE, BlendFactor.ZERO);
    }
    for (int name : new int[] {GL30.GL_BLEND_EQUATION_RGB, GL30.GL_BLEND_EQUATION_ALPHA}) {
      int equation = GL30.glGetInteger(name);
      refuseIf(equation != GL30.GL_FUNC_ADD, "the blend equation " + hex(equation));
    }
    return new BlendFactors(
        factor(GL30.GL_BLEND_SRC_RGB),
        factor(GL30.GL_BLEND_DST_RGB),
        factor(GL30.GL_BLEND_SRC_ALPHA),
        factor(GL30.GL_BLEND_DST_ALPHA));
  }

  private static BlendFactor factor(int name) {
    return switch (GL30.glGetInteger(name)) {
      case GL30.GL_ZERO -> BlendFactor.ZERO;
      case GL30.GL_ONE -> BlendFactor.ONE;
      case GL30.GL_SRC_COLOR -> BlendFactor.SRC_COLOR;
      case GL30.GL_ONE_MINUS_SRC_COLOR -> BlendFactor.ONE_MINUS_SRC_COLOR;
      case GL30.GL_SRC_ALPHA -> BlendFactor.SRC_ALPHA;
      case GL30.GL_ONE_MINUS_SRC_ALPHA -> BlendFactor.ONE_MINUS_SRC_ALPHA;
      case GL30.GL_DST_COLOR -> BlendFactor.DST_COLOR;
      case GL30.GL_ONE_MINUS_DST_COLOR -> BlendFactor.ONE_MINUS_DST_COLOR;
      case GL30.GL_DST_ALPHA -> BlendFactor.DST_ALPHA;
      case GL30.GL_ONE_MINUS_DST_ALPHA -> BlendFactor.ONE_MINUS_DST_ALPHA;
      default -> throw refusal("the blend factor " + hex(GL30.glGetInteger(name)));
    };
  }

  /** What the game asked of {@link ScissorStack}; where it asked nothing, OpenGL's own box. */
  private static Scissor scissor() {
    Rectangle asked = ScissorStack.peekScissors();
    if (asked != null) {
      return new Scissor(
          HdpiUtils.toBackBufferX((int) asked.x),
          HdpiUtils.toBackBufferY((int) asked.y),
          HdpiUtils.toBackBufferX((int) asked.width),
          HdpiUtils.toBackBufferY((int) asked.height));
    }
    int[] box = four(GL30.GL_SCISSOR_BOX);
    return GL30.glIsEnabled(GL30.GL_SCISSOR_TEST)
        ? new Scissor(box[0], box[1], box[2], box[3])
        : Scissor.NONE;
  }

  private static Cull cull() {
    if (!GL30.glIsEnabled(GL30.GL_CULL_FACE)) {
      return Cull.NONE;
    }
    int face = GL30.glGetInteger(GL30.GL_CULL_FACE_MODE);
    refuseIf(face == GL30.GL_FRONT_AND_BACK, "culling GL_FRONT_AND_BACK");
    boolean usualFront = GL30.glGetInteger(GL30.GL_FRONT_FACE) == GL30.GL_CCW;
    return (face == GL30.GL_BACK) == usualFront ? Cull.BACK : Cull.FRONT;
  }

  private static int parameter(int name) {
    return GL30.glGetTexParameteri(GL30.GL_TEXTURE_2D, name);
  }

  private static int level(int name) {
    return GL30.glGetTexLevelParameteri(GL30.GL_TEXTURE_2D, 0, name);
  }

  private static int[] four(int name) {
    int[] values = new int[4];
    GL30.glGetIntegerv(name, values);
    return values;
  }

  /** A field of this batch, or a static one, for which libGDX has no getter. */
  private Object field(Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(this);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this libGDX has no " + owner.getName() + "." + name, e);
    }
  }

  private static String hex(int constant) {
    return "0x%04X".formatted(constant);
  }

  private static void refuseIf(boolean used, String what) {
    if (used) {
      throw refusal(what);
    }
  }

  private static UnsupportedOperationException refusal(String what) {
    return new UnsupportedOperationException("a scene cannot describe " + what);
  }
}
