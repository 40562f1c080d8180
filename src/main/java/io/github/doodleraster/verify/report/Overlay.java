package io.github.doodleraster.verify.report;

import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.verify.explain.Findings;
import io.github.doodleraster.verify.explain.FreePose;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The lines that the page can draw over the pictures, as the bits of floats.
 *
 * @param triangles the clip-space x, y and w of each triangle's three corners, in the reference
 * @param found the same in the pose that the capture was found to have; none if that is the same
 * @param arrows the picture x and y of a vertex at rest, and then where the fit found it
 * @param isUpsideDown whether the capture shows that pose, and so the arrows, upside down
 */
record Overlay(int[] triangles, int[] found, int[] arrows, boolean isUpsideDown) {
  /** A browser cannot draw more as the pointer moves, so larger scenes get no mesh. */
  private static final int MOST_TRIANGLES = 200_000;

  static Overlay of(Findings findings) {
    FreePose fitted = findings.free();
    int[] triangles = triangles(findings.comparison().vertices());
    int[] found = triangles(fitted == null ? findings.match().vertices() : fitted.vertices());
    return new Overlay(
        triangles,
        Arrays.equals(found, triangles) ? new int[0] : found,
        fitted == null ? new int[0] : arrows(fitted),
        findings.match().observed().reversed() != findings.comparison().observed().reversed());
  }

  static int[] triangles(Vertices vertices) {
    Geometry geometry = vertices.geometry();
    int count = geometry.triangleCount() > MOST_TRIANGLES ? 0 : geometry.triangleCount();
    IntStream.Builder words = IntStream.builder();
    for (int i = 0; i < 3 * count; i++) {
      for (int slot : new int[] {Slots.X, Slots.Y, Slots.W}) {
        words.add(Float.floatToIntBits(vertices.get(geometry.corner(i / 3, i % 3), slot)));
      }
    }
    return words.build().toArray();
  }

  private static int[] arrows(FreePose fitted) {
    Vertices to = fitted.vertices();
    Vertices from = fitted.offsets().rest;
    return IntStream.range(0, to.count())
        // An offset that the picture does not show is the fit's guess.
        .filter(v -> fitted.offsets().isSeen(2 * v) && fitted.offsets().isSeen(2 * v + 1))
        .mapToObj(
            v ->
                List.of(from.picture(v, 0), from.picture(v, 1), to.picture(v, 0), to.picture(v, 1)))
        .distinct()
        .flatMap(List::stream)
        .mapToInt(Float::floatToIntBits)
        .toArray();
  }
}
