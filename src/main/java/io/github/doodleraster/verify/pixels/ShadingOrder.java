package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.sprite.shader.SpriteShader;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * One legal way to multiply texel, vertex colour, tint, alpha and light. Each differs from the
 * others only in last bits.
 *
 * @param tint where the tint is applied
 * @param light how alpha and light are applied
 */
public record ShadingOrder(Tint tint, Light light) {
  /** As the reference shader has it. */
  public static final ShadingOrder USUAL = new ShadingOrder(Tint.PER_VERTEX, Light.LAST);

  enum Tint {
    PER_VERTEX("tint per vertex"),
    PER_VERTEX_TOGETHER("tint per vertex as colour * (tint * renderer colour)"),
    LAST("tint per pixel as (texel * colour) * tint"),
    WITH_COLOR("tint per pixel as texel * (colour * tint)"),
    FIRST("tint per pixel as (texel * tint) * colour"),
    ALONE("tint per pixel, with no vertex colour");

    final String spelling;

    Tint(String spelling) {
      this.spelling = spelling;
    }
  }

  enum Light {
    LAST("(rgb * alpha) * light"),
    WITH_ALPHA("rgb * (alpha * light)"),
    FIRST("(rgb * light) * alpha"),
    WITH_TEXEL("(texel * light) * colour * alpha"),
    WITH_COLOR("texel * (colour * light) * alpha");

    final String spelling;

    Light(String spelling) {
      this.spelling = spelling;
    }
  }

  /** Those that can differ on these draws, the usual one first. */
  static List<ShadingOrder> all(DrawList list) {
    Set<Tint> tints = new TreeSet<>(Set.of(Tint.PER_VERTEX));
    Set<Light> lights = new TreeSet<>(Set.of(Light.LAST));
    for (Draw draw : list.draws()) {
      if (draw.fragmentStage() instanceof Shading shading) {
        if (shading.srgbOutput()) {
          return List.of(USUAL);
        }
        if (!shading.light().equals(Rgba.WHITE)) {
          lights.addAll(List.of(Light.values()));
        }
        if (draw.vertexStage() instanceof SpriteShader shader) {
          int white =
              (shader.tint().equals(Rgba.WHITE) ? 1 : 0)
                  + (shader.rendererColor().equals(Rgba.WHITE) ? 1 : 0);
          tints.add(draw.mesh().hasColors() ? Tint.PER_VERTEX : Tint.ALONE);
          tints.addAll(white < 2 ? List.of(Tint.LAST, Tint.WITH_COLOR, Tint.FIRST) : List.of());
          tints.add(white == 0 ? Tint.PER_VERTEX_TOGETHER : Tint.PER_VERTEX);
        }
      }
    }
    return tints.stream().flatMap(t -> lights.stream().map(l -> new ShadingOrder(t, l))).toList();
  }

  /** Gives a shaded vertex the colour that it has under this order. */
  void color(Draw draw, int index, Vertex vertex) {
    if (tint != Tint.PER_VERTEX
        && draw.fragmentStage() instanceof Shading
        && draw.vertexStage() instanceof SpriteShader) {
      Vertex given = new Vertex();
      draw.mesh().read(index, given);
      Rgba factor = tint == Tint.PER_VERTEX_TOGETHER ? tintOf(draw) : Rgba.WHITE;
      vertex.r = given.r * factor.r();
      vertex.g = given.g * factor.g();
      vertex.b = given.b * factor.b();
      vertex.a = given.a * factor.a();
    }
  }

  /** The draw's fragment stage under this order. */
  FragmentStage stage(Draw draw) {
    boolean perVertex = tint == Tint.PER_VERTEX || tint == Tint.PER_VERTEX_TOGETHER;
    if (perVertex && light == Light.LAST || !(draw.fragmentStage() instanceof Shading shading)) {
      return draw.fragmentStage();
    }
    Rgba factor = perVertex ? Rgba.WHITE : tintOf(draw);
    boolean uncolored =
        tint == Tint.ALONE
            && !draw.mesh().hasColors()
            && draw.vertexStage() instanceof SpriteShader;
    return (fragment, gpu) ->
        shade(
            fragment.sample(fragment.u(), fragment.v()),
            uncolored ? Rgba.WHITE : fragment.color(),
            factor,
            shading);
  }

  private Rgba shade(Rgba sample, Rgba given, Rgba factor, Shading shading) {
    Rgba texel = light == Light.WITH_TEXEL ? sample.times(shading.light()) : sample;
    Rgba color = light == Light.WITH_COLOR ? given.times(shading.light()) : given;
    Rgba c =
        switch (tint) {
          case WITH_COLOR -> texel.times(color.times(factor));
          case FIRST -> texel.times(factor).times(color);
          default -> texel.times(color).times(factor);
        };
    float k = shading.premultipliedTexture() ? given.a() * factor.a() : c.a();
    Rgba alpha = shading.premultiplies() ? Rgba.of(k, k, k) : Rgba.WHITE;
    return switch (light) {
      case LAST -> c.times(alpha).times(shading.light());
      case WITH_ALPHA -> c.times(alpha.times(shading.light()));
      case FIRST -> c.times(shading.light()).times(alpha);
      default -> c.times(alpha);
    };
  }

  private static Rgba tintOf(Draw draw) {
    return draw.vertexStage() instanceof SpriteShader shader
        ? shader.tint().times(shader.rendererColor())
        : Rgba.WHITE;
  }

  @Override
  public String toString() {
    return tint.spelling + ", " + light.spelling;
  }
}
