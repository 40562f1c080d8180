package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Rgba;

/**
 * The built-in fragment stage: {@code c = texel * color}, then {@code (c.rgb * c.a * light, c.a)},
 * or without the {@code c.a} factor for straight alpha.
 */
public final class Shading implements FragmentStage {
  /** Unity's sprite shading, under white light. */
  public static final Shading PREMULTIPLIED = new Shading(true, Rgba.WHITE);

  /** The shading of libGDX and Godot, which leave alpha to the blender, under white light. */
  public static final Shading STRAIGHT = new Shading(false, Rgba.WHITE);

  private final boolean premultiplies;
  private final Rgba light;

  private Shading(boolean premultiplies, Rgba light) {
    this.premultiplies = premultiplies;
    this.light = light;
  }

  /** This shading under another light. Values above 1 brighten. */
  public Shading withLight(float r, float g, float b) {
    return new Shading(
        premultiplies,
        Rgba.of(
            Require.finite("light", r), Require.finite("light", g), Require.finite("light", b)));
  }

  /** Whether colour is multiplied by alpha. */
  public boolean premultiplies() {
    return premultiplies;
  }

  /** The light. Its alpha is 1. */
  public Rgba light() {
    return light;
  }

  @Override
  public Rgba shade(Fragment fragment, Arithmetic gpu) {
    Rgba c = fragment.sample(fragment.u(), fragment.v()).times(fragment.color());
    float k = premultiplies ? c.a() : 1;
    return new Rgba(c.r() * k * light.r(), c.g() * k * light.g(), c.b() * k * light.b(), c.a());
  }

  @Override
  public String toString() {
    return "Shading[premultiplies=" + premultiplies() + ", light=" + light + "]";
  }
}
