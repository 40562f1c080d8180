package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Srgb;
import java.util.Arrays;
import java.util.Objects;

/**
 * The built-in fragment stage: {@code c = texel * color}, then {@code (c.rgb * c.a * light, c.a)},
 * or without the {@code c.a} factor for straight alpha.
 */
@SuppressWarnings("exports") // ArrayStage is for the renderer alone.
public final class Shading implements FragmentStage, ArrayStage {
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

  public boolean premultipliedTexture() {
    return premultipliedTexture;
  }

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

  /**
   * @hidden
   */
  @Override
  public void shadeAll(Batch batch, float[] tint, boolean oneColor, Arithmetic gpu) {
    float[][] channels = batch.channels;
    float[] alpha = channels[Batch.ALPHA];
    for (int c = 0; c <= Batch.ALPHA && !oneColor; c++) {
      multiply(channels[c], 1, batch.varyings[Slots.RED - Slots.U + c], 1, batch.size);
    }
    scale(alpha, tint[Batch.ALPHA], 1, batch.size);
    if (premultipliedTexture) {
      alpha = batch.varyings[Slots.ALPHA - Slots.U];
      Arrays.fill(alpha, 0, oneColor ? batch.size : 0, tint[Batch.ALPHA]);
    }
    for (int c = 0; c < Batch.ALPHA; c++) {
      float itsLight = c == 0 ? light.r() : c == 1 ? light.g() : light.b();
      if (srgbOutput) {
        for (int i = 0; i < batch.size; i++) {
          channels[c][i] =
              lit(channels[c][i] * tint[c], premultiplies ? alpha[i] : 1, itsLight, gpu);
        }
      } else if (premultiplies) {
        multiply(channels[c], tint[c], alpha, itsLight, batch.size);
      } else {
        scale(channels[c], tint[c], itsLight, batch.size);
      }
    }
  }

  private static void scale(float[] values, float first, float last, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = values[i] * first * last;
    }
  }

  private static void multiply(float[] values, float first, float[] by, float last, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = values[i] * first * by[i] * last;
    }
  }

  /**
   * @hidden
   */
  @Override
  public boolean blackensTransparent(boolean texelsAreBlack) {
    return premultipliedTexture ? texelsAreBlack : premultiplies;
  }

  /**
   * @hidden
   */
  @Override
  public boolean keepsTexels() {
    return !srgbOutput && hasLight(Rgba.WHITE);
  }

  /**
   * @hidden
   */
  @Override
  public boolean staysInRange() {
    float least = Math.min(light.r(), Math.min(light.g(), light.b()));
    float most = Math.max(light.r(), Math.max(light.g(), light.b()));
    return !srgbOutput && !premultipliedTexture && least >= 0 && most <= 1;
  }

  /** Not by {@code equals}: linking a record's costs a cold JVM as much as drawing a frame. */
  private boolean hasLight(Rgba other) {
    return light.r() == other.r() && light.g() == other.g() && light.b() == other.b();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Shading that
        && premultiplies == that.premultiplies
        && premultipliedTexture == that.premultipliedTexture
        && srgbOutput == that.srgbOutput
        && hasLight(that.light);
  }

  @Override
  public int hashCode() {
    return Objects.hash(premultiplies, premultipliedTexture, srgbOutput);
  }

  @Override
  public String toString() {
    return "Shading[premultiplies=" + premultiplies() + ", light=" + light + "]";
  }
}
