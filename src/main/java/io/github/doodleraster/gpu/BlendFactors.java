package io.github.doodleraster.gpu;

import static io.github.doodleraster.gpu.BlendFactor.DST_COLOR;
import static io.github.doodleraster.gpu.BlendFactor.ONE;
import static io.github.doodleraster.gpu.BlendFactor.ONE_MINUS_SRC_ALPHA;
import static io.github.doodleraster.gpu.BlendFactor.SRC_ALPHA;

import io.github.doodleraster.check.Require;
import java.util.Objects;

/**
 * Any blend, as the arguments of {@code glBlendFuncSeparate}.
 *
 * @param srcColor multiplies the fragment's red, green and blue
 * @param dstColor multiplies the frame's
 * @param srcAlpha multiplies the fragment's alpha
 * @param dstAlpha multiplies the frame's
 */
public record BlendFactors(
    BlendFactor srcColor, BlendFactor dstColor, BlendFactor srcAlpha, BlendFactor dstAlpha) {
  /** {@link Blend#PREMULTIPLIED}, as in Unity and PixiJS. */
  public static final BlendFactors PREMULTIPLIED = of(ONE, ONE_MINUS_SRC_ALPHA);

  /** {@link Blend#STRAIGHT}, as in libGDX. */
  public static final BlendFactors STRAIGHT = of(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);

  /** Straight colour over premultiplied alpha, as in three.js, Godot and L&Ouml;VE. */
  public static final BlendFactors NORMAL =
      new BlendFactors(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA);

  /** Adds straight colour. */
  public static final BlendFactors ADDITIVE = of(SRC_ALPHA, ONE);

  /** Multiplies the frame by premultiplied colour, and leaves it where that is transparent. */
  public static final BlendFactors MULTIPLY =
      new BlendFactors(DST_COLOR, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA);

  /** Refuses null. */
  public BlendFactors {
    Require.present("srcColor", srcColor);
    Require.present("dstColor", dstColor);
    Require.present("srcAlpha", srcAlpha);
    Require.present("dstAlpha", dstAlpha);
  }

  /** The same factors for colour and alpha, as {@code glBlendFunc} sets them. */
  public static BlendFactors of(BlendFactor source, BlendFactor destination) {
    return new BlendFactors(source, destination, source, destination);
  }

  /** The factors of one of the two basic blends. */
  public static BlendFactors of(Blend blend) {
    return Require.present("blend", blend) == Blend.STRAIGHT ? STRAIGHT : PREMULTIPLIED;
  }

  /**
   * The basic blend that wants the same shader: straight if the blender applies alpha to colour.
   */
  public Blend basic() {
    return srcColor == SRC_ALPHA ? Blend.STRAIGHT : Blend.PREMULTIPLIED;
  }

  // A record's own equals is linked like a lambda, which costs a cold JVM as much as a frame.
  @Override
  public boolean equals(Object other) {
    return other instanceof BlendFactors that
        && srcColor == that.srcColor
        && dstColor == that.dstColor
        && srcAlpha == that.srcAlpha
        && dstAlpha == that.dstAlpha;
  }

  @Override
  public int hashCode() {
    return Objects.hash(srcColor, dstColor, srcAlpha, dstAlpha);
  }
}
