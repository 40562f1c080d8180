package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Srgb;

/**
 * The built-in fragment stage: {@code c = texel * color}, then {@code (c.rgb * c.a * light, c.a)},
 * or without the {@code c.a} factor for straight alpha.
 */
public final class Shading implements FragmentStage {
  /** Unity's sprite shading, under white light. */
  public static final Shading PREMULTIPLIED = new Shading(true, false, false, Rgba.WHITE);

  /** The shading of libGDX and Godot, which leave alpha to the blender, under white light. */
  public static final Shading STRAIGHT = new Shading(false, false, false, Rgba.WHITE);

  /** For texels that are premultiplied already: {@code color.a} takes the place of {@code c.a}. */
  public static final Shading PREMULTIPLIED_TEXTURE = new Shading(true, true, false, Rgba.WHITE);

  private final boolean premultiplies;
  private final boolean premultipliedTexture;
  private final boolean srgbOutput;
  private final Rgba light;

  private Shading(
      boolean premultiplies, boolean premultipliedTexture, boolean srgbOutput, Rgba light) {
    this.premultiplies = premultiplies;
    this.premultipliedTexture = premultipliedTexture;
    this.srgbOutput = srgbOutput;
    this.light = light;
  }

  /** This shading under another light. Values above 1 brighten. */
  public Shading withLight(float r, float g, float b) {
    return new Shading(
        premultiplies,
        premultipliedTexture,
        srgbOutput,
        Rgba.of(
            Require.finite("light", r), Require.finite("light", g), Require.finite("light", b)));
  }

  /**
   * This shading with or without encoding the lit colour as sRGB before alpha is applied, as
   * three.js does.
   */
  public Shading withSrgbOutput(boolean srgbOutput) {
    return new Shading(premultiplies, premultipliedTexture, srgbOutput, light);
  }

  /** Whether the colour that it gives has been multiplied by alpha. */
  public boolean premultiplies() {
    return premultiplies;
  }

  /** Whether it takes texels to be premultiplied. */
  public boolean premultipliedTexture() {
    return premultipliedTexture;
  }

  /** Whether it encodes its colour as sRGB. */
  public boolean srgbOutput() {
    return srgbOutput;
  }

  /** The light. Its alpha is 1. */
  public Rgba light() {
    return light;
  }

  @Override
  public Rgba shade(Fragment fragment, Arithmetic gpu) {
    Rgba c = fragment.sample(fragment.u(), fragment.v()).times(fragment.color());
    float k = premultipliedTexture ? fragment.color().a() : premultiplies ? c.a() : 1;
    return new Rgba(
        lit(c.r(), k, light.r(), gpu),
        lit(c.g(), k, light.g(), gpu),
        lit(c.b(), k, light.b(), gpu),
        c.a());
  }

  private float lit(float channel, float alpha, float itsLight, Arithmetic gpu) {
    return srgbOutput
        ? Srgb.encodeInShader(channel * itsLight, gpu) * alpha
        : channel * alpha * itsLight;
  }

  @Override
  public String toString() {
    return "Shading[premultiplies=" + premultiplies() + ", light=" + light + "]";
  }
}
