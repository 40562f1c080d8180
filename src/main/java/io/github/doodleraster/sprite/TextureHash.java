package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.Vertex;
import java.util.Objects;

/**
 * Offsets read from a noise image, as in Nick Kaman's version of the effect. The image is tiled
 * over the sprite and jumps with each pose. The nearest texel's red and green, less 0.5, are the
 * offset; the texture's own filter, wrap and uv origin play no part.
 */
public final class TextureHash implements Hash {
  private final Texture noise;
  private final float tilesPerUnit;

  private TextureHash(Texture noise, float tilesPerUnit) {
    this.noise = Require.present("noise", noise);
    this.tilesPerUnit = Require.positive("tilesPerUnit", tilesPerUnit);
  }

  /** A hash that repeats the image this many times in each unit of the sprite's space. */
  public static TextureHash of(Texture noise, float tilesPerUnit) {
    return new TextureHash(noise, tilesPerUnit);
  }

  public Texture noise() {
    return noise;
  }

  /** How many times the image repeats in a unit. */
  public float tilesPerUnit() {
    return tilesPerUnit;
  }

  @Override
  public void apply(Vertex point, Arithmetic gpu) {
    read(point, 0, 0, gpu);
  }

  /**
   * Moves the image by {@code fract(snap(time) * (12.9898, 78.233))} tiles. Adding the time to x
   * would freeze the pose whenever a step is a whole number of tiles.
   */
  @Override
  public void applyAtPose(Vertex point, float noiseSnap, Arithmetic gpu) {
    float time = Noise.snap(point.time, noiseSnap, gpu);
    read(point, gpu.fract(time * 12.9898f), gpu.fract(time * 78.233f), gpu);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TextureHash that
        && noise.sharesTexels(that.noise)
        && tilesPerUnit == that.tilesPerUnit;
  }

  @Override
  public int hashCode() {
    return Objects.hash(noise, tilesPerUnit);
  }

  @Override
  public String toString() {
    return "texture(%s x %s, tilesPerUnit %s)"
        .formatted(noise.width(), noise.height(), tilesPerUnit);
  }

  private void read(Vertex point, float jumpX, float jumpY, Arithmetic gpu) {
    int column = index(point.x, jumpX, noise.width(), gpu);
    int rowFromBottom = index(point.y, jumpY, noise.height(), gpu);
    int texel = noise.texel(column, noise.height() - 1 - rowFromBottom);
    point.x = ((texel >> 16) & 255) / 255f - 0.5f;
    point.y = ((texel >> 8) & 255) / 255f - 0.5f;
  }

  private int index(float coordinate, float jump, int size, Arithmetic gpu) {
    return Math.min(size - 1, (int) (gpu.fract(gpu.mad(coordinate, tilesPerUnit, jump)) * size));
  }
}
