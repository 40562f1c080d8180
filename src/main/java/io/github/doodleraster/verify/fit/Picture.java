package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.model.Observed;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The area of a capture that is being fitted, and the triangles that can reach each part of it. */
final class Picture {
  /** In pixels. Few sprites overlap in so small a tile, and each that does costs four renders. */
  private static final int TILE = 64;

  final Offsets offsets;
  final Observed observed;
  final Area area;

  final Range range;

  /** The pixels drawn so far: a measure of effort that, unlike time, is the same in every run. */
  long effort;

  /** By pixel, how much more it counts in a {@link Tile#misfit} than the others do. */
  private final int[] weights;

  /** By triangle, the part of the area that it can touch with any offsets within the range. */
  private final Area[] reach;

  private final int[] triangles;
  private final List<Tile> tiles;

  /** Also brings the offsets within the range. */
  Picture(Offsets offsets, Observed observed, Area area, Range range) {
    this.offsets = offsets;
    this.observed = observed;
    this.area = area;
    this.range = range;
    Arrays.setAll(offsets.values, i -> range.clamp(offsets.values[i]));
    reach = new Area[offsets.geometry.triangleCount()];
    Arrays.setAll(reach, t -> offsets.reach(t, range.limit(), area));
    triangles = IntStream.range(0, reach.length).filter(t -> reach[t].width() > 0).toArray();
    tiles = tiles(area);
    weights = new int[area.width() * area.height()];
  }

  int weight(int x, int y) {
    return weights[(y - area.top()) * area.width() + x - area.left()];
  }

  /** Makes a pixel count for half as much again. */
  void addWeight(Area pixel) {
    int at = (pixel.top() - area.top()) * area.width() + pixel.left() - area.left();
    weights[at] += 1 + weights[at] / 2;
  }

  Area reach(int triangle) {
    return reach[triangle];
  }

  /** The box of all that moving some vertices can change. */
  Area reach(BitSet vertices) {
    return Arrays.stream(touching(vertices))
        .mapToObj(this::reach)
        .reduce(Area::union)
        .orElseThrow();
  }

  /** Those of the triangles that have one of some vertices for a corner. */
  int[] touching(BitSet vertices) {
    return triangles().filter(t -> offsets.touches(t, vertices)).toArray();
  }

  /** The triangles that can reach the area. */
  IntStream triangles() {
    return Arrays.stream(triangles);
  }

  Tile tile(Area part) {
    return new Tile(this, part, triangles().filter(t -> reach[t].overlaps(part)).toArray());
  }

  List<Tile> tiles() {
    return tiles;
  }

  List<Tile> tiles(Area part) {
    return part.tiles(TILE, part).stream().map(this::tile).toList();
  }
}
