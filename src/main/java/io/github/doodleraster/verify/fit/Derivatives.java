package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Edges;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a region's picture changes with the offsets of some sprites that do not overlap. Moving one
 * vertex changes a pixel as moving its whole sprite would, times the vertex's barycentric weight.
 */
final class Derivatives {
  /** Bounds the cost of a deep pile of sprites. Past it they share layers, and fit less well. */
  private static final int MOST_LAYERS = 24;

  /** For x and y, the change in each channel of each cell when the sprite moves by its step. */
  final float[][] change = new float[2][];

  /** For each cell, the nearest triangle by its number in the region, or -1. */
  final int[] owner;

  /** The weights of the owner's corners at the {@link #select selected} cell. */
  final double[] barycentric = new double[3];

  /** There, {@link #change} times these is the derivative by each corner's x and y in turn. */
  final double[] factors = new double[6];

  /** For each triangle of the region, its sprite's step along x and y in the hash's units. */
  private final double[][] steps;

  private final Edges[] edges;
  private final Area grid;

  /** The side of a cell, in pixels. */
  private final int cell;

  private Derivatives(
      Variables variables, Region region, Step step, List<int[]> sprites, Vertices pose) {
    cell = step.cell();
    grid = new Area(0, 0, step.cells(region.area.width()), step.cells(region.area.height()));
    owner = new int[grid.width() * grid.height()];
    steps = new double[region.triangles.length][];
    edges = new Edges[steps.length];
    Arrays.fill(owner, -1);
    float[] distances = new float[owner.length];
    Arrays.fill(distances, (float) step.margin());
    for (int[] sprite : sprites) {
      double[] move = new double[2];
      for (int t : sprite) {
        int x = variables.atCorner(region.triangles[t], 0);
        move[0] += variables.pixelsPerUnit(x) / sprite.length;
        move[1] += variables.pixelsPerUnit(x + 1) / sprite.length;
        steps[t] = move;
        edges[t] = new Edges(pose, t);
        claim(t, pose.box(pose.geometry().corners(t), cell), distances);
      }
      Arrays.setAll(move, axis -> move[axis] > 0 ? step.pixels() / move[axis] : 1);
    }
    for (int axis = 0; axis < 2; axis++) {
      int[] forward = renderMoved(variables, region, axis, 1);
      change[axis] =
          step.difference(region.observed, forward, renderMoved(variables, region, axis, -1));
    }
  }

  /** The layers of those sprites of a region that have a free unknown. */
  static List<Derivatives> of(Picture picture, Region region, Step step, BitSet free) {
    Variables variables = picture.variables;
    Map<Integer, List<Integer>> bySprite = new LinkedHashMap<>();
    for (int t = 0; t < region.triangles.length; t++) {
      bySprite
          .computeIfAbsent(variables.sprite(region.triangles[t]), sprite -> new ArrayList<>())
          .add(t);
    }
    List<List<int[]>> groups = new ArrayList<>();
    List<List<Area>> taken = new ArrayList<>();
    for (List<Integer> sprite : bySprite.values()) {
      if (sprite.stream().noneMatch(t -> variables.touches(region.triangles[t], free))) {
        continue;
      }
      Area box =
          sprite.stream()
              .map(t -> picture.reach(region.triangles[t]))
              .reduce(Area::union)
              .orElseThrow();
      int at = 0;
      while (at < taken.size()
          && at < MOST_LAYERS - 1
          && taken.get(at).stream().anyMatch(box::overlaps)) {
        at++;
      }
      if (at == taken.size()) {
        groups.add(new ArrayList<>());
        taken.add(new ArrayList<>());
      }
      groups.get(at).add(sprite.stream().mapToInt(t -> t).toArray());
      taken.get(at).add(box);
    }
    Vertices pose = region.vertices();
    return groups.stream()
        .map(sprites -> new Derivatives(variables, region, step, sprites, pose))
        .toList();
  }

  /** The region with this layer's sprites moved one step along an axis, forwards or back. */
  private int[] renderMoved(Variables variables, Region region, int axis, int sign) {
    int[] unknowns = new int[3 * steps.length];
    double[] before = new double[unknowns.length];
    Arrays.setAll(unknowns, i -> variables.atCorner(region.triangles[i / 3], i % 3) + axis);
    Arrays.setAll(before, i -> variables.values[unknowns[i]]);
    for (int i = 0; i < unknowns.length; i++) {
      variables.values[unknowns[i]] =
          before[i] + (steps[i / 3] == null ? 0 : sign * steps[i / 3][axis]);
    }
    int[] picture = region.render();
    for (int i = 0; i < unknowns.length; i++) {
      variables.values[unknowns[i]] = before[i];
    }
    return picture;
  }

  /** Gives a triangle the cells that it is nearest to; an outline shows outside the mesh too. */
  private void claim(int triangle, Area box, float[] distances) {
    Edges its = edges[triangle];
    if (its.volume == 0 || box.size() == 0) {
      return;
    }
    double[] lengths = new double[3];
    Arrays.setAll(lengths, i -> Math.sqrt(its.a[i] * its.a[i] + its.b[i] * its.b[i]));
    for (int row = box.top() / cell; row * cell < box.bottom(); row++) {
      for (int column = box.left() / cell; column * cell < box.right(); column++) {
        double distance = 0;
        for (int i = 0; i < 3; i++) {
          distance = Math.max(distance, -side(its, i, column, row) / lengths[i]);
        }
        int at = row * grid.width() + column;
        if (distance <= distances[at]) {
          distances[at] = (float) distance;
          owner[at] = triangle;
        }
      }
    }
  }

  private double side(Edges its, int edge, int column, int row) {
    return (its.a[edge] * (column + 0.5) + its.b[edge] * (row + 0.5)) * cell + its.c[edge];
  }

  /** Returns the squared size of a cell's change; unless it is 0, sets the cell's weights. */
  double select(int at) {
    double contrast =
        owner[at] < 0 ? 0 : Step.dot(change[0], change[0], at) + Step.dot(change[1], change[1], at);
    if (contrast > 0) {
      double sum = Double.MIN_NORMAL;
      for (int i = 0; i < 3; i++) { // Outside the triangle too, no weight is negative.
        barycentric[i] =
            Math.max(0, side(edges[owner[at]], i, at % grid.width(), at / grid.width()));
        sum += barycentric[i];
      }
      for (int i = 0; i < 3; i++) {
        barycentric[i] /= sum;
        factors[2 * i] = barycentric[i] / (2 * steps[owner[at]][0]);
        factors[2 * i + 1] = barycentric[i] / (2 * steps[owner[at]][1]);
      }
    }
    return contrast;
  }
}
