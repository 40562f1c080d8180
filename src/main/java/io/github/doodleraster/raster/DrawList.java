package io.github.doodleraster.raster;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Srgb;
import java.util.List;

/**
 * All that makes a frame but the device, immutable: its size, its draws in order, and at first a
 * transparent clear colour, time 0, one sample a pixel and {@link ColorSpace#GAMMA}.
 */
public final class DrawList {
  private final int width;
  private final int height;
  private final List<Draw> draws;
  private final Clear clear;
  private final float time;
  private final ColorSpace colorSpace;
  private final int samples;

  private DrawList(
      int width,
      int height,
      List<Draw> draws,
      Clear clear,
      float time,
      ColorSpace colorSpace,
      int samples) {
    this.samples = samples;
    this.width = width;
    this.height = height;
    this.draws = at(time, draws);
    this.clear = clear;
    this.time = time;
    this.colorSpace = colorSpace;
  }

  /** The same list, unless an animated texture has changed. */
  private static List<Draw> at(float time, List<Draw> draws) {
    for (Draw draw : draws) {
      if (draw.at(time) != draw) {
        return draws.stream().map(each -> each.at(time)).toList();
      }
    }
    return draws;
  }

  /** A frame of this size in pixels, with these draws. */
  public static DrawList of(int width, int height, Draw... draws) {
    Limits.requireSize("a frame", width, height);
    return new DrawList(
            width, height, List.of(), new Clear(Rgba.TRANSPARENT, true), 0, ColorSpace.GAMMA, 1)
        .withDraws(List.of(draws));
  }

  /** This frame with other draws. It refuses more than 2^24 vertices or 2^25 triangles in all. */
  public DrawList withDraws(List<Draw> draws) {
    List<Draw> copy = List.copyOf(Require.present("draws", draws));
    long vertices = 0;
    long triangles = 0;
    for (Draw draw : copy) {
      vertices += draw.mesh().vertexCount();
      triangles += draw.mesh().triangleCount();
    }
    if (vertices > Limits.VERTICES) {
      throw Require.refusal("a frame's vertices", "at most " + Limits.VERTICES, vertices);
    }
    if (triangles > Limits.TRIANGLES) {
      throw Require.refusal("a frame's triangles", "at most " + Limits.TRIANGLES, triangles);
    }
    return new DrawList(width, height, copy, clear, time, colorSpace, samples);
  }

  /**
   * This frame over a colour as a picture shows it: in sRGB, with straight alpha. It takes the
   * place of any {@link #withClear clear colour}.
   */
  public DrawList withBackground(Rgba color) {
    return new DrawList(width, height, draws, new Clear(color, false), time, colorSpace, samples);
  }

  /**
   * This frame cleared as by a port's {@code glClearColor}: the colour is stored as it is, neither
   * premultiplied nor encoded. For a colour to look at, use {@link #withBackground}.
   */
  public DrawList withClear(Rgba clear) {
    return new DrawList(width, height, draws, new Clear(clear, true), time, colorSpace, samples);
  }

  /**
   * This frame at another time, which stages read as {@link Vertex#time} and {@link Fragment#time}.
   */
  public DrawList withTime(float seconds) {
    return new DrawList(
        width, height, draws, clear, Require.finite("time", seconds), colorSpace, samples);
  }

  public DrawList withColorSpace(ColorSpace colorSpace) {
    return new DrawList(
        width, height, draws, clear, time, Require.present("colorSpace", colorSpace), samples);
  }

  /**
   * This frame with 1 or 4 samples a pixel. A triangle is shaded once a pixel, at its centre, and
   * blended into each sample that it covers.
   */
  public DrawList withSamples(int samples) {
    if (samples != 1 && samples != 4) {
      throw Require.refusal("samples", "1 or 4", samples);
    }
    return new DrawList(width, height, draws, clear, time, colorSpace, samples);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The draws, first drawn first. */
  public List<Draw> draws() {
    return draws;
  }

  /** What the framebuffer holds before the first draw, however the colour was given. */
  public Rgba clear() {
    return clear.in(colorSpace);
  }

  /** The time in seconds. */
  public float time() {
    return time;
  }

  public ColorSpace colorSpace() {
    return colorSpace;
  }

  /** The samples in a pixel. */
  public int samples() {
    return samples;
  }

  @Override
  public String toString() {
    return "DrawList[%s x %s, time=%s, draws=%s]".formatted(width, height, time, draws.size());
  }

  /** A colour as the framebuffer is cleared with it if it is raw, and otherwise as it is seen. */
  private record Clear(Rgba color, boolean raw) {
    Clear {
      Require.present("clear", color);
      for (float channel : new float[] {color.r(), color.g(), color.b(), color.a()}) {
        Require.between("each channel of clear", channel, 0, 1);
      }
    }

    Rgba in(ColorSpace space) {
      if (raw) {
        return color;
      }
      if (space == ColorSpace.GAMMA || color.a() == 1) {
        return color.premultiplied();
      }
      return Rgba.of(dimmed(color.r()), dimmed(color.g()), dimmed(color.b()), color.a());
    }

    /** A linear frame holds the light times alpha, encoded. */
    private float dimmed(float channel) {
      return Srgb.encode(Srgb.toLinear(channel) * color.a()) / 255f;
    }
  }
}
