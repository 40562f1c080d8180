package io.github.doodleraster.raster;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Blitter;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.raster.pipeline.TexelGrid;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * An immutable RGBA8 image, and how to sample it: at first bilinear, clamped, with v = 0 at the
 * bottom. Texels are used exactly as stored. The {@code with} methods share them.
 */
public final class Texture {
  private final Texels texels;
  private final Settings settings;

  private Texture(Texels texels, Settings settings) {
    this.texels = texels;
    this.settings = settings;
  }

  /** A copy of an image of any type. */
  public static Texture of(BufferedImage image) {
    Limits.requireSize("a texture", Require.present("image", image).getWidth(), image.getHeight());
    return adopt(image.getWidth(), image.getHeight(), ImagePixels.argb(image));
  }

  /** A copy of {@code 0xAARRGGBB} texels, top row first. */
  public static Texture of(int width, int height, int[] argb) {
    Limits.requireSize("a texture", width, height);
    Require.length("argb", Require.present("argb", argb).length, (long) width * height);
    return adopt(width, height, argb.clone());
  }

  /**
   * A render target: the frame that some draws give, at their own time, on whichever profile draws
   * with this texture. Its bytes are the framebuffer's, so they are premultiplied. {@link #texels}
   * and {@link #premultiplied} give those of {@link Gpu#IEEE}, and it cannot be cropped.
   */
  public static Texture of(DrawList pass) {
    Frame frame = Renderer.of(Gpu.IEEE).render(pass);
    Texture target = adopt(frame.width(), frame.height(), frame.pixels);
    target.texels.pass = pass;
    return target.withSrgb(pass.colorSpace() == ColorSpace.LINEAR);
  }

  /** The draws of a {@link #of(DrawList) render target}. */
  public Optional<DrawList> pass() {
    return Optional.ofNullable(texels.pass);
  }

  /**
   * The texture that a profile samples: this one, unless it is a {@link #of(DrawList) render
   * target}.
   */
  public Texture on(Gpu gpu) {
    Texels its = texels.on(gpu);
    return its == texels ? this : new Texture(its, settings);
  }

  private static Texture adopt(int width, int height, int[] argb) {
    return new Texture(new Texels(width, height, argb), new Settings());
  }

  /** This texture with another filter, both where it is magnified and where it is minified. */
  public Texture withFilter(Filter filter) {
    return withFilters(filter, filter);
  }

  /** This texture with one filter where it is minified, and one where it is magnified. */
  public Texture withFilters(Filter minifying, Filter magnifying) {
    Settings s = settings.copy();
    s.minFilter = Require.present("filter", minifying);
    s.magFilter = Require.present("filter", magnifying);
    s.hasChosenFilter = true;
    return new Texture(texels, s);
  }

  /**
   * This texture with or without mipmaps, as {@code glGenerateMipmap} makes them. With them it is
   * minified trilinearly, whatever its filter.
   */
  public Texture withMipmaps(boolean mipmaps) {
    Settings s = settings.copy();
    s.mipmaps = mipmaps;
    return new Texture(texels, s);
  }

  /** This texture decoded from sRGB when sampled, or not, whatever the frame's colour space. */
  public Texture withSrgb(boolean srgb) {
    Settings s = settings.copy();
    s.srgb = srgb;
    return new Texture(texels, s);
  }

  /** This texture with another wrap on both axes. */
  public Texture withWrap(Wrap wrap) {
    return withWrap(wrap, wrap);
  }

  /** This texture with another wrap on each axis. */
  public Texture withWrap(Wrap alongU, Wrap alongV) {
    Settings s = settings.copy();
    s.wrapU = Require.present("wrap", alongU);
    s.wrapV = Require.present("wrap", alongV);
    return new Texture(texels, s);
  }

  /** This texture with v = 0 at another edge. */
  public Texture withUvOrigin(UvOrigin uvOrigin) {
    Settings s = settings.copy();
    s.uvOrigin = Require.present("uvOrigin", uvOrigin);
    return new Texture(texels, s);
  }

  /**
   * This texture with a name for verdicts to call it by. One that was read has that of its file.
   */
  public Texture withName(String name) {
    Settings s = settings.copy();
    s.name = Require.present("name", name);
    return new Texture(texels, s);
  }

  /** Its {@link #withName name}, which plays no part in {@link #equals}. */
  public Optional<String> name() {
    return Optional.ofNullable(settings.name);
  }

  /** Other texels, as {@link #of(int, int, int[])} takes them, sampled as these are. */
  public Texture withTexels(int width, int height, int[] argb) {
    return new Texture(of(width, height, argb).texels, settings);
  }

  /** Another texture's texels, shared and not copied, sampled as these are. */
  public Texture withTexels(Texture other) {
    return new Texture(Require.present("other", other).texels, settings);
  }

  /**
   * This texture with a way to make its {@link #displayed} form, which is called at most once. The
   * image readers give one to an image that has a colour profile.
   */
  public Texture withDisplayed(Supplier<Texture> inSrgb) {
    Require.present("inSrgb", inSrgb);
    return new Texture(texels.withDisplayed(() -> inSrgb.get().texels), settings);
  }

  /**
   * This texture in the sRGB colours that a viewer shows for its file, or itself if those are the
   * stored ones. A GPU samples the stored ones.
   */
  public Texture displayed() {
    return texels.displayed() == texels ? this : new Texture(texels.displayed(), settings);
  }

  /** This texture with each colour times its alpha, as {@code (c*a + 127) / 255}. */
  public Texture premultiplied() {
    return new Texture(texels.premultiplied(), settings);
  }

  /**
   * A part of this texture, given in texels from the image's top left. It remembers its {@link
   * #atlas}.
   */
  public Texture crop(int x, int y, int width, int height) {
    if (texels.pass != null) {
      throw new IllegalArgumentException(
          "a render target cannot be cropped; choose its part by the mesh's uvs");
    }
    Require.between("width", width, 1, width() - Require.between("x", x, 0, width() - 1));
    Require.between("height", height, 1, height() - Require.between("y", y, 0, height() - 1));
    return new Texture(texels.crop(x, y, width, height), settings);
  }

  /**
   * The equal cells of a sheet, row by row from the top left.
   *
   * @throws IllegalArgumentException if they would not be a whole number of texels
   */
  public List<Texture> split(int columns, int rows) {
    int across = width() / Require.between("columns", columns, 1, width());
    int down = height() / Require.between("rows", rows, 1, height());
    if (across * columns != width() || down * rows != height()) {
      throw Require.refusal(
          "a sheet's size", "a multiple of " + columns + " x " + rows, width() + " x " + height());
    }
    return IntStream.range(0, columns * rows)
        .mapToObj(i -> crop(i % columns * across, i / columns * down, across, down))
        .toList();
  }

  /** The whole image that this was cropped from, sampled as this is; itself if there is none. */
  public Texture atlas() {
    return texels.atlas == texels ? this : new Texture(texels.atlas, settings);
  }

  /** Texels from the atlas's left edge to this one's. */
  public int atlasX() {
    return texels.atlasX;
  }

  /** Texels from the atlas's top edge to this one's. */
  public int atlasY() {
    return texels.atlasY;
  }

  /**
   * This texture and any mipmaps down to 1 x 1, as a device makes them for a frame in this colour
   * space.
   */
  public List<Texture> levels(Gpu gpu, ColorSpace frame) {
    Blitter blitter = Profile.of(gpu).blitter();
    List<Texture> levels = new ArrayList<>(List.of(this));
    for (Texture last = this; mipmaps() && last.width() * last.height() > 1; levels.add(last)) {
      TexelSource source = last.withWrap(Wrap.CLAMP).bind(frame, Filter.BILINEAR);
      last = new Texture(last.texels.downsampled(source, blitter), settings);
    }
    return List.copyOf(levels);
  }

  /**
   * This texture as a sampler sees it where it is magnified, in a frame of this colour space.
   *
   * @hidden
   */
  @SuppressWarnings("exports") // For the renderer alone.
  public TexelSource bind(ColorSpace frame) {
    return bind(frame, filter());
  }

  /**
   * The same at every level of detail, on a device.
   *
   * @hidden
   */
  @SuppressWarnings("exports") // For the renderer alone.
  public MipChain bind(ColorSpace frame, Gpu gpu) {
    List<TexelSource> minified = new ArrayList<>();
    if (mipmaps() || minFilter() != filter()) {
      for (Texture level : levels(gpu, frame)) {
        minified.add(level.bind(frame, minFilter()));
      }
    }
    return new MipChain(bind(frame), minified);
  }

  private TexelSource bind(ColorSpace frame, Filter inUse) {
    return new TexelSource(
        width(),
        height(),
        texels.argb,
        uvOrigin() == UvOrigin.TOP_LEFT,
        inUse,
        minFilter() != filter(),
        wrapU(),
        wrapV(),
        isSrgb(frame) ? ColorSpace.LINEAR : ColorSpace.GAMMA);
  }

  public int width() {
    return texels.width;
  }

  public int height() {
    return texels.height;
  }

  /** One texel as {@code 0xAARRGGBB}, counted from the image's top left. */
  public int texel(int x, int y) {
    return texels
        .argb[
        Require.between("y", y, 0, height() - 1) * width()
            + Require.between("x", x, 0, width() - 1)];
  }

  /** A copy of the texels as {@code 0xAARRGGBB}, top row first. */
  public int[] texels() {
    return texels.argb.clone();
  }

  /**
   * The texels as {@code glTexImage2D} takes them, in a new direct buffer: RGBA bytes, as stored,
   * starting with the row at v = 0.
   */
  public ByteBuffer toByteBuffer() {
    ByteBuffer bytes = ByteBuffer.allocateDirect(4 * texels.argb.length);
    for (int row = 0; row < height(); row++) {
      int y = uvOrigin() == UvOrigin.TOP_LEFT ? row : height() - 1 - row;
      for (int x = 0; x < width(); x++) {
        bytes.putInt(Integer.rotateLeft(texel(x, y), 8));
      }
    }
    return bytes.flip();
  }

  /** Whether a filter was asked for, even the default one. */
  public boolean hasChosenFilter() {
    return settings.hasChosenFilter;
  }

  /** Whether this is the other texture, apart from how it is sampled. A copy is not. */
  public boolean sharesTexels(Texture other) {
    return texels == other.texels;
  }

  /** The filter where it is magnified. */
  public Filter filter() {
    return settings.magFilter;
  }

  /** The filter where it is minified, which with mipmaps is bilinear in each level. */
  public Filter minFilter() {
    return mipmaps() ? Filter.BILINEAR : settings.minFilter;
  }

  public boolean mipmaps() {
    return settings.mipmaps;
  }

  /** Whether it is decoded from sRGB when drawn into a frame of this colour space. */
  public boolean isSrgb(ColorSpace frame) {
    return settings.srgb != null ? settings.srgb : frame == ColorSpace.LINEAR;
  }

  public Wrap wrapU() {
    return settings.wrapU;
  }

  public Wrap wrapV() {
    return settings.wrapV;
  }

  /** The corner at which u and v are 0. */
  public UvOrigin uvOrigin() {
    return settings.uvOrigin;
  }

  /** Textures are equal if they {@link #sharesTexels share their texels} and are sampled alike. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Texture that
        && sharesTexels(that)
        && settings.values().equals(that.settings.values());
  }

  @Override
  public int hashCode() {
    return texels.hashCode();
  }

  @Override
  public String toString() {
    String minifying = minFilter() == filter() ? "" : ", minifying " + minFilter();
    return "Texture[%s x %s, %s%s%s, %s, %s, %s]"
        .formatted(
            width(),
            height(),
            filter(),
            minifying,
            mipmaps() ? ", mipmaps" : "",
            wrapU(),
            wrapV(),
            uvOrigin());
  }

  /** Null if the image is too large to have one. */
  TexelGrid grid() {
    return texels.grid(bind(ColorSpace.GAMMA));
  }

  /** Changed only between being copied and being given to a texture. */
  private static final class Settings implements Cloneable {
    Filter minFilter = Filter.BILINEAR;
    Filter magFilter = Filter.BILINEAR;
    String name;
    boolean hasChosenFilter;
    boolean mipmaps;
    Wrap wrapU = Wrap.CLAMP;
    Wrap wrapV = Wrap.CLAMP;
    UvOrigin uvOrigin = UvOrigin.BOTTOM_LEFT;

    /** Null to follow the frame. */
    Boolean srgb;

    List<Object> values() {
      return Arrays.asList(minFilter, magFilter, mipmaps, wrapU, wrapV, uvOrigin, srgb);
    }

    Settings copy() {
      try {
        return (Settings) clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }
}
