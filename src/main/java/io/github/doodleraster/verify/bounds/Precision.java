package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Profile;
import java.util.ArrayList;
import java.util.List;

/**
 * How finely a device places things.
 *
 * @param subPixelBits fraction bits of a snapped vertex, which may be rounded either way
 * @param subTexelBits fraction bits of a position in a texture, likewise
 */
public record Precision(int subPixelBits, int subTexelBits) {
  /** Past this, float rounding is the greater error. */
  public static final int MOST_BITS = 16;

  /** The least that OpenGL and Vulkan allow. */
  public static final Precision LEAST = new Precision(4, 4);

  /** That of desktop GPUs, and of every profile but SwiftShader. */
  public static final Precision USUAL = new Precision(8, 8);

  /** Checks the counts. */
  public Precision {
    Require.between("subPixelBits", subPixelBits, 1, MOST_BITS);
    Require.between("subTexelBits", subTexelBits, 1, MOST_BITS);
  }

  /** One that takes in these profiles under every choice of last bits, and little else. */
  public static Precision of(List<Gpu> gpus) {
    int bits =
        gpus.stream()
            .mapToInt(gpu -> Profile.of(gpu).viewport().subPixelBits())
            .min()
            .orElse(USUAL.subPixelBits);
    return new Precision(Math.min(bits, USUAL.subPixelBits - 1), USUAL.subTexelBits - 1);
  }

  /** The fewer bits of each kind. */
  public Precision orLooser(Precision other) {
    return new Precision(
        Math.min(subPixelBits, other.subPixelBits), Math.min(subTexelBits, other.subTexelBits));
  }

  /**
   * The precisions from the usual one down to this, tightest first. Sub-pixel bits are given up
   * first, since that is where real devices differ.
   */
  public List<Precision> andTighter() {
    List<Precision> all = new ArrayList<>();
    for (int texel = Math.max(subTexelBits, USUAL.subTexelBits); texel >= subTexelBits; texel--) {
      for (int pixel = Math.max(subPixelBits, USUAL.subPixelBits); pixel >= subPixelBits; pixel--) {
        all.add(new Precision(pixel, texel));
      }
    }
    return all;
  }

  /** How far snapping may move a vertex along each axis, in pixels. */
  public double subPixelStep() {
    return 1.0 / (1 << subPixelBits);
  }

  double subTexelStep() {
    return 1.0 / (1 << subTexelBits);
  }

  @Override
  public String toString() {
    return subPixelBits + " sub-pixel and " + subTexelBits + " sub-texel bits";
  }
}
