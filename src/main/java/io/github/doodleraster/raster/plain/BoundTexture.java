package io.github.doodleraster.raster.plain;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import java.util.ArrayList;
import java.util.List;

/**
 * A texture as it is uploaded for a frame.
 *
 * @param texture the image and its sampling state
 * @param colorSpace the frame's colour space, which becomes the texture's own if it has one
 * @param filter the one of the texture's filters that is in use
 */
public record BoundTexture(Texture texture, ColorSpace colorSpace, Filter filter)
    implements TexelSource {
  /** Settles the colour space. */
  public BoundTexture {
    colorSpace = texture.isSrgb(colorSpace) ? ColorSpace.LINEAR : ColorSpace.GAMMA;
  }

  /** The texture where it is magnified. */
  public BoundTexture(Texture texture, ColorSpace frame) {
    this(texture, frame, texture.filter());
  }

  /** The texture at every level of detail, on a device. */
  public MipChain chain(Gpu gpu) {
    List<TexelSource> levels = new ArrayList<>();
    if (needsLod(texture)) {
      for (Texture level : texture.levels(gpu, colorSpace)) {
        levels.add(new BoundTexture(level, colorSpace, texture.minFilter()));
      }
    }
    return new MipChain(this, levels);
  }

  /** Whether a texture is read in another way where it is minified. */
  public static boolean needsLod(Texture texture) {
    return texture.mipmaps() || texture.minFilter() != texture.filter();
  }

  /** The row of the image, from its top, that is this row from v = 0. */
  public int imageRow(int row) {
    return texture.uvOrigin() == UvOrigin.TOP_LEFT ? row : texture.height() - 1 - row;
  }

  @Override
  public int texel(int column, int row) {
    return texture.texel(column, imageRow(row));
  }

  @Override
  public int width() {
    return texture.width();
  }

  @Override
  public int height() {
    return texture.height();
  }

  @Override
  public boolean mixesFilters() {
    return texture.minFilter() != texture.filter();
  }

  @Override
  public Wrap wrapU() {
    return texture.wrapU();
  }

  @Override
  public Wrap wrapV() {
    return texture.wrapV();
  }
}
