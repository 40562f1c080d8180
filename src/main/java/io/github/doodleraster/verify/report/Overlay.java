package io.github.doodleraster.verify.report;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.fit.FittedPose;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The lines that the page can draw over the pictures, as the bits of floats.
 *
 * @param triangles the clip-space x, y and w of each triangle's three corners
 * @param arrows the picture x and y of a vertex at rest, and then where the fit found it
 */
public record Overlay(int[] triangles, int[] arrows) {
  /** A browser cannot draw more as the pointer moves, so larger scenes get no mesh. */
  private static final int MOST_TRIANGLES = 200_000;

  /** An offset is seen if its standard error is at most a twentieth of the noise scale. */
  private static final double MOST_ERROR = 0.05;

  /** The reference's mesh, and the offsets of a fitted pose unless that is null. */
  public static Overlay of(Vertices reference, FittedPose fitted) {
    return new Overlay(triangles(reference), fitted == null ? new int[0] : arrows(fitted));
  }

  private static int[] triangles(Vertices vertices) {
    Geometry geometry = vertices.geometry();
    int count = geometry.triangleCount() > MOST_TRIANGLES ? 0 : geometry.triangleCount();
    return IntStream.range(0, 3 * count)
        .map(i -> geometry.corner(i / 3, i % 3))
        .flatMap(
            v ->
                IntStream.of(Slots.X, Slots.Y, Slots.W)
                    .map(slot -> Float.floatToIntBits(vertices.get(v, slot))))
        .toArray();
  }

  private static int[] arrows(FittedPose fitted) {
    Vertices moved = fitted.vertices();
    DrawList list = moved.geometry().list();
    List<Draw> still =
        list.draws().stream()
            .map(draw -> Doodles.change(draw, doodle -> doodle.withNoiseScale(0)))
            .toList();
    Geometry geometry = new Geometry(list.withDraws(still));
    Vertices rest = Vertices.shade(geometry, Gpu.IEEE.arithmetic(), moved.api(), () -> {});
    return IntStream.range(0, moved.count())
        .filter(v -> isSeen(fitted.offsets().get(v)))
        .mapToObj(
            v ->
                List.of(
                    rest.picture(v, 0),
                    rest.picture(v, 1),
                    moved.picture(v, 0),
                    moved.picture(v, 1)))
        .distinct()
        .flatMap(List::stream)
        .mapToInt(Float::floatToIntBits)
        .toArray();
  }

  /** Whether the picture shows both its x and its y. The rest are partly the fit's guesses. */
  private static boolean isSeen(FittedPose.Offset offset) {
    return Math.max(offset.errorX(), offset.errorY()) <= MOST_ERROR;
  }
}
