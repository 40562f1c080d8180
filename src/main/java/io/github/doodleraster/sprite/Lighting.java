package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The immutable light of a scene: an ambient colour, and directional lights by Lambert's law. */
public final class Lighting {
  /** White ambient light, under which a sprite keeps its colours. */
  public static final Lighting WHITE = ambient(1, 1, 1);

  /** The vector toward the light has length 1. */
  private record Directional(Rgba color, double towardX, double towardY, double towardZ) {}

  private final Rgba ambient;
  private final List<Directional> lights;

  private Lighting(Rgba ambient, List<Directional> lights) {
    this.ambient = ambient;
    this.lights = lights;
  }

  /** Ambient light alone. */
  public static Lighting ambient(float r, float g, float b) {
    return new Lighting(requireFinite("ambient", Rgba.of(r, g, b)), List.of());
  }

  /**
   * This lighting and one more light, which shines along (x, y, z). A sprite faces -z, so (0, 0, 1)
   * lights it fully. The colour includes the intensity; its alpha plays no part.
   */
  public Lighting withDirectional(Rgba color, float x, float y, float z) {
    double length = length(x, y, z);
    if (!(length > 0 && Double.isFinite(length))) {
      throw Require.refusal(
          "a light's direction", "finite and not zero", "(" + x + ", " + y + ", " + z + ")");
    }
    List<Directional> more = new ArrayList<>(lights);
    more.add(
        new Directional(
            requireFinite("a light's colour", color), -x / length, -y / length, -z / length));
    return new Lighting(ambient, more);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Lighting that
        && ambient.equals(that.ambient)
        && lights.equals(that.lights);
  }

  @Override
  public int hashCode() {
    return Objects.hash(ambient, lights);
  }

  @Override
  public String toString() {
    return "Lighting[ambient=" + ambient + ", lights=" + lights + "]";
  }

  /** The sum of the light on a sprite that this matrix places in the world. */
  Rgba on(Matrix model) {
    Rgba sum = ambient;
    for (Directional light : lights) {
      float lambert = (float) Math.max(0, cosine(model, light));
      sum =
          Rgba.of(
              sum.r() + light.color.r() * lambert,
              sum.g() + light.color.g() * lambert,
              sum.b() + light.color.b() * lambert);
    }
    return sum;
  }

  /** The normal (0, 0, -1) goes by the inverse transpose, so mirroring does not turn it round. */
  private static double cosine(Matrix m, Directional light) {
    double x = cofactor(m, 1, 2);
    double y = cofactor(m, 2, 0);
    double z = cofactor(m, 0, 1);
    double determinant = x * m.get(0, 2) + y * m.get(1, 2) + z * m.get(2, 2);
    double length = length(x, y, z);
    double along = x * light.towardX + y * light.towardY + z * light.towardZ;
    return length == 0 ? 0 : (determinant < 0 ? along : -along) / length;
  }

  private static double cofactor(Matrix m, int i, int j) {
    return (double) m.get(i, 0) * m.get(j, 1) - (double) m.get(j, 0) * m.get(i, 1);
  }

  private static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Refuses a colour, of a light or a tint, that has a NaN or infinite channel. */
  static Rgba requireFinite(String name, Rgba color) {
    Require.finite(name, Require.present(name, color).r());
    Require.finite(name, color.g());
    Require.finite(name, color.b());
    Require.finite(name, color.a());
    return color;
  }
}
