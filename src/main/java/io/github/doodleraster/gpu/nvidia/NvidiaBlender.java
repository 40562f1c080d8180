package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.rules.Blender;

/** Converts the source to bytes first. Then it blends in bytes, or for sRGB in half floats. */
final class NvidiaBlender extends Blender {
  /** Significant bits of a half float. */
  private static final int HALF_BITS = 11;

  @Override
  protected int toByte(float clamped) {
    return ((int) (clamped * 4096) * 255 + 2047) >> 12;
  }

  @Override
  protected int addBytes(int source, int sourceFactor, int destination, int destinationFactor) {
    return (source * sourceFactor + destination * destinationFactor + 127) / 255;
  }

  @Override
  protected float decode(int stored, boolean isAlpha) {
    if (isAlpha) {
      // Truncated to a half float's significant bits.
      return Float.intBitsToFloat(
          Float.floatToRawIntBits(stored / 255f) & (-1 << (24 - HALF_BITS)));
    }
    return NvidiaSrgb.decode(stored) * 0x1p-14f;
  }

  @Override
  protected int encode(float light, int roundingBias) {
    return NvidiaSrgb.encode(light, false);
  }

  @Override
  protected float quantizeSource(float clamped, boolean isAlpha) {
    return decode(NvidiaSrgb.encode(clamped, isAlpha), isAlpha);
  }

  @Override
  protected int store(float sum, boolean isAlpha, int roundingBias) {
    return NvidiaSrgb.encode(clamp(sum), isAlpha);
  }

  @Override
  protected float addFloats(
      float over, float sourceFactor, float under, float destinationFactor, BlendFactors blend) {
    float overFactor = toHalf(sourceFactor);
    float underFactor = toHalf(destinationFactor);
    int exponent =
        Math.max(
            Chopped.exponent(over) + Chopped.exponent(overFactor),
            Chopped.exponent(under) + Chopped.exponent(underFactor));
    // The products are added in 15 bits.
    int unit = Math.max(exponent, -100) - 15;
    int sum = sticky(over * overFactor, unit) + sticky(under * underFactor, unit);
    return toHalf((float) (sum * Chopped.power(unit)));
  }

  /** Truncates to units of a power of two, and sets the lowest bit if anything was lost. */
  private static int sticky(float product, int unit) {
    long fine = (long) (product * Chopped.power(32 - unit));
    long lost = fine & 0xffffffffL;
    return (int) ((fine >> 32) | (-lost >>> 63)); // The sign of -lost is 1 unless it is 0.
  }

  /** Rounds to a half float's significant bits, ties to even. */
  private static float toHalf(float value) {
    int dropped = 24 - HALF_BITS;
    int bits = Float.floatToRawIntBits(value);
    int belowHalf = (1 << (dropped - 1)) - 1;
    int odd = (bits >> dropped) & 1; // carries a tie over
    return Float.intBitsToFloat((bits + belowHalf + odd) & (-1 << dropped));
  }
}
