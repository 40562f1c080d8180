package io.github.doodleraster.raster;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Blitter;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.raster.pipeline.TexelGrid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** An image that textures share, and what is derived from it once that has been asked for. */
final class Texels {
  private static final int WRAPS = Wrap.values().length;

  final int width;
  final int height;

  /** Top row first. */
  final int[] argb;

  /** What this was cut from, or else itself; and where, from the top left. */
  final Texels atlas;

  final int atlasX;
  final int atlasY;

  /** One for each origin and pair of wraps. */
  private final TexelGrid[] grids = new TexelGrid[UvOrigin.values().length * WRAPS * WRAPS];

  /** The next mipmap, for each blitter, origin and colour space. */
  private final Map<List<Object>, Texels> mipmaps = new HashMap<>();

  private Texels premultiplied;

  /** The frame that these are, as {@code ieee} draws it; or null. */
  DrawList pass;

  /** That frame on each profile, by its name and API. */
  private final Map<String, Texels> passes = new ConcurrentHashMap<>();

  /** Makes {@link #displayed}, and is null once it has, or if these are what a viewer shows. */
  private Supplier<Texels> display;

  private Texels displayed = this;

  Texels(int width, int height, int[] argb) {
    this(width, height, argb, null, 0, 0);
  }

  private Texels(int width, int height, int[] argb, Texels atlas, int atlasX, int atlasY) {
    this.width = width;
    this.height = height;
    this.argb = argb;
    this.atlas = atlas == null ? this : atlas;
    this.atlasX = atlasX;
    this.atlasY = atlasY;
  }

  /** These texels as a device has them. */
  Texels on(Gpu gpu) {
    if (pass == null || gpu == Gpu.IEEE) {
      return this;
    }
    return passes.computeIfAbsent(
        gpu.toString(),
        name ->
            new Texels(
                width,
                height,
                Renderer.of(Gpu.named(gpu.name()).withApi(gpu.api())).render(pass).pixels));
  }

  Texels crop(int x, int y, int columns, int rows) {
    int[] part = new int[columns * rows];
    for (int row = 0; row < rows; row++) {
      System.arraycopy(argb, (y + row) * width + x, part, row * columns, columns);
    }
    Texels cropped = new Texels(columns, rows, part, atlas, atlasX + x, atlasY + y);
    cropped.display = () -> displayed() == this ? cropped : displayed().crop(x, y, columns, rows);
    return cropped;
  }

  Texels withDisplayed(Supplier<Texels> display) {
    Texels same = new Texels(width, height, argb, atlas == this ? null : atlas, atlasX, atlasY);
    same.display = display;
    return same;
  }

  synchronized Texels displayed() {
    if (display != null) {
      Texels made = display.get();
      displayed = made.argb == argb ? this : made;
      display = null;
    }
    return displayed;
  }

  synchronized Texels premultiplied() {
    if (premultiplied == null) {
      int[] products = new int[argb.length];
      for (int i = 0; i < argb.length; i++) {
        products[i] = argb[i] & 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
          int channel = (argb[i] >> shift) & 255;
          products[i] |= ((channel * (argb[i] >>> 24) + 127) / 255) << shift;
        }
      }
      premultiplied = new Texels(width, height, products);
    }
    return premultiplied;
  }

  /** The next mipmap, given these texels as they are bound for the blit. */
  synchronized Texels downsampled(TexelSource level, Blitter blitter) {

    List<Object> key = List.of(blitter, level.topFirst(), level.colorSpace());
    if (!mipmaps.containsKey(key)) {
      int columns = Math.max(1, width / 2);
      int rows = Math.max(1, height / 2);
      int[] upward = blitter.downsample(level, columns, rows);
      int[] image = new int[upward.length];
      for (int row = 0; row < rows; row++) {
        int to = level.topFirst() ? row : rows - 1 - row;
        System.arraycopy(upward, row * columns, image, to * columns, columns);
      }
      mipmaps.put(key, new Texels(columns, rows, image));
    }
    return mipmaps.get(key);
  }

  /** Null if the image is too large to have one. */
  synchronized TexelGrid grid(TexelSource texture) {
    int origin = texture.topFirst() ? 1 : 0;
    int layout = (origin * WRAPS + texture.wrapU().ordinal()) * WRAPS + texture.wrapV().ordinal();
    if (grids[layout] == null) {
      grids[layout] = TexelGrid.of(texture);
    }
    return grids[layout];
  }
}
