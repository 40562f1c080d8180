package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.pose.Area;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A capture that is being fitted, and the triangles that can reach each part of it. */
final class Picture {
  /** In pixels. Few sprites overlap in so small a region, and each that does costs four renders. */
  private static final int REGION = 64;

  final Variables variables;
  final Observed observed;
  final Area area;

  final Range range;

  /** The pixels drawn so far: a measure of effort that, unlike time, is the same in every run. */
  long effort;

  /** By pixel, how much more it counts in a {@link Region#misfit} than the others do. */
  private final Map<Area, Integer> weights = new HashMap<>();

  /** By triangle, the part of the area that it can touch with any offsets within the range. */
  private final Area[] reach;

  private final int[] triangles;
  private final List<Region> regions;

  /** Also brings the offsets within the range. */
  Picture(Variables variables, Observed observed, Range range) {
    this.variables = variables;
    this.observed = observed;
    area = Area.of(variables.geometry.list());
    this.range = range;
    Arrays.setAll(variables.values, i -> range.clamp(variables.values[i]));
    reach = new Area[variables.geometry.triangleCount()];
    Arrays.setAll(reach, t -> variables.reach(t, range.limit()));
    triangles = IntStream.range(0, reach.length).filter(t -> reach[t].width() > 0).toArray();
    regions = regions(area);
  }

  int weight(Area pixel) {
    return weights.getOrDefault(pixel, 0);
  }

  /** Makes a pixel count for half as much again. */
  void addWeight(Area pixel) {
    weights.put(pixel, 1 + weight(pixel) * 3 / 2);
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
    return triangles().filter(t -> variables.touches(t, vertices)).toArray();
  }

  /** The triangles that can reach the area. */
  IntStream triangles() {
    return Arrays.stream(triangles);
  }

  Region region(Area part) {
    return new Region(this, part, triangles().filter(t -> reach[t].overlaps(part)).toArray());
  }

  List<Region> regions() {
    return regions;
  }

  List<Region> regions(Area part) {
    return part.tiles(REGION, part).stream().map(this::region).toList();
  }
}
