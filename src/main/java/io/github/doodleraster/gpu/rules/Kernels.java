package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;

/**
 * A device's fragment stages as loops over arrays. By default each loop calls the scalar rule, so
 * it serves any device. A subclass overrides the stages that it can do faster with the same bits.
 */
public class Kernels {
  protected final Interpolator interpolator;
  protected final Sampler sampler;
  protected final Blender blender;

  /** Loops over these rules. */
  public Kernels(Interpolator interpolator, Sampler sampler, Blender blender) {
    this.interpolator = interpolator;
    this.sampler = sampler;
    this.blender = blender;
  }

  /** Fills the varyings in a range of {@link Slots slots}. */
  public void interpolate(PixelList f, int firstSlot, int lastSlot) {
    for (int slot = firstSlot; slot <= lastSlot; slot++) {
      evaluate(f, slot, f.varying(slot));
    }
    if (!f.affine) {
      evaluate(f, Slots.INVERSE_W, f.varying(Slots.INVERSE_W));
      divide(f, firstSlot, lastSlot);
    }
  }

  /** Finds the values of a slot's plane. */
  protected void evaluate(PixelList f, int slot, float[] out) {
    for (int i = 0; i < f.size; i++) {
      out[i] = interpolator.evaluate(f.planes, f.at, slot, f.x(i), f.y(i));
    }
  }

  /** Divides a range of varyings by 1/w, which it may overwrite. */
  protected void divide(PixelList f, int firstSlot, int lastSlot) {
    float[] inverseW = f.varying(Slots.INVERSE_W);
    for (int slot = firstSlot; slot <= lastSlot; slot++) {
      float[] values = f.varying(slot);
      for (int i = 0, size = f.size; i < size; i++) {
        values[i] = interpolator.divide(values[i], inverseW[i]);
      }
    }
  }

  /** Finds levels of detail from four arrays: du/dx, dv/dx, du/dy and dv/dy. */
  public void findLods(TexelSource texture, float[][] steps, float[] lods, int size) {
    for (int i = 0; i < size; i++) {
      lods[i] = sampler.lod(texture, steps[0][i], steps[1][i], steps[2][i], steps[3][i]);
    }
  }

  /** Interpolates u and v and addresses the texture by them, which a kernel may do in one step. */
  public void locate(PixelList f, TexelSource texture) {
    interpolate(f, Slots.U, Slots.V);
    address(f, texture);
  }

  /** Addresses a texture by u and v, which it may overwrite. */
  public final void address(PixelList f, TexelSource texture) {
    address(f, texture, true, f.varying(Slots.U), f.alongU);
    address(f, texture, false, f.varying(Slots.V), f.alongV);
  }

  /**
   * Turns coordinates, which it may overwrite, into positions within one {@link TexelSource#period}
   * or a border of two texels around it.
   */
  protected void address(
      PixelList f, TexelSource texture, boolean alongU, float[] coordinates, int[] out) {
    int period = texture.period(alongU);
    boolean clamps = texture.wrap(alongU) == Wrap.CLAMP;
    boolean fine = texture.filter() == Filter.BILINEAR && sampler.hasByteFractions(texture);
    for (int i = 0; i < f.size; i++) {
      int position = fine ? sampler.bilinear(texture, alongU, coordinates[i]) : 0;
      int texel = fine ? position >> 8 : sampler.texel(texture, alongU, coordinates[i]);
      if (texel < -1 || texel > period) {
        texel = clamps ? Math.max(-1, Math.min(period, texel)) : Math.floorMod(texel, period);
      }
      out[i] = Lanes.ROUND_BITS + (texel << 8) + (position & 255);
    }
  }

  /** Fills the channels from the gathered texels and the fractions, which it may overwrite. */
  public void filter(Batch b, TexelSource texture) {
    filterEach(b, texture, null);
  }

  /** The same for one level of several, given its share in each sample. Nothing is finished yet. */
  public void filterLevel(Batch b, TexelSource texture, float[] shares) {
    filterEach(b, texture, shares);
  }

  /** Either of those by the scalar rule. The shares are null for a whole sample. */
  protected final void filterEach(Batch b, TexelSource texture, float[] shares) {
    boolean nearest = texture.filter() == Filter.NEAREST;
    boolean bytes = sampler.hasByteFractions(texture);

    int[] t10 = nearest ? b.texels00 : b.texels10;
    int[] t01 = nearest ? b.texels00 : b.texels01;
    int[] t11 = nearest ? b.texels00 : b.texels11;
    boolean wasFlat = false;
    for (int i = 0; i < b.size; i++) {
      int first = b.texels00[i];
      // Four equal texels give one colour at any fractions that are numbers.
      boolean isFlat =
          shares == null
              && first == t10[i]
              && first == t01[i]
              && first == t11[i]
              && (bytes
                  || Math.abs(b.varyings[0][i]) + Math.abs(b.varyings[1][i])
                      < PixelList.MAX_POSITION);
      if (isFlat && wasFlat && first == b.texels00[i - 1]) {
        b.set(i, b.rgba[0], b.rgba[1], b.rgba[2], b.rgba[3]);
        continue;
      }
      wasFlat = isFlat;
      float alongU =
          bytes ? (b.fragments[i] & 255) / 256f : sampler.fraction(texture, true, b.varyings[0][i]);
      float alongV =
          bytes
              ? ((b.fragments[i] >> 8) & 255) / 256f
              : sampler.fraction(texture, false, b.varyings[1][i]);
      sampler.filter(
          texture,
          b.texels00[i],
          t10[i],
          t01[i],
          t11[i],
          alongU,
          alongV,
          shares == null ? 1 : shares[i],
          b.rgba,
          0);
      if (shares == null) {
        sampler.finish(texture, b.rgba);
      }
      b.set(i, b.rgba[0], b.rgba[1], b.rgba[2], b.rgba[3]);
    }
  }

  /** Mixes the sums of the levels so far into the channels. It may overwrite the fractions. */
  public void mixLevels(Batch b, TexelSource texture, float[][] sums, float[] fractions) {
    for (int c = 0; c <= Batch.ALPHA; c++) {
      float[] first = sums[c];
      float[] second = b.channels[c];
      for (int i = 0, size = b.size; i < size; i++) {
        second[i] = sampler.mixLevels(texture, first[i], second[i], fractions[i]);
      }
    }
  }

  /** Finishes the channels, once all levels are mixed. */
  public void finish(Batch b, TexelSource texture) {
    for (int c = 0; c <= Batch.ALPHA; c++) {
      float[] values = b.channels[c];
      boolean srgb = c < Batch.ALPHA && texture.colorSpace() == ColorSpace.LINEAR;
      for (int i = 0, size = b.size; i < size; i++) {
        values[i] = sampler.finish(values[i], srgb);
      }
    }
  }

  /** Fills the channels from u, v and the level of detail, where texels are not gathered ahead. */
  public final void sample(Batch b, MipChain texture) {
    for (int i = 0; i < b.size; i++) {
      sampler.sample(texture, b.varyings[0][i], b.varyings[1][i], b.lods[i], b.rgba);
      b.set(i, b.rgba[0], b.rgba[1], b.rgba[2], b.rgba[3]);
    }
  }

  /** Blends the channels, which it may overwrite, into a band's pixels, in order. */
  public void blend(Batch b, BlendFactors blend, ColorSpace space, int[] pixels) {
    float[][] c = b.channels;
    boolean replaces = space == ColorSpace.LINEAR && Blender.opaqueReplaces(blend);
    for (int i = 0; i < b.size; i++) {
      int at = b.fragments[i] >>> PixelList.PIXEL_BITS;
      pixels[at] =
          replaces && c[Batch.ALPHA][i] >= 1
              ? blender.encodeOpaque(c[0][i], c[1][i], c[2][i])
              : blender.blendChannels(
                  c[0][i], c[1][i], c[2][i], c[3][i], pixels[at], blend, space, 0);
    }
  }
}
