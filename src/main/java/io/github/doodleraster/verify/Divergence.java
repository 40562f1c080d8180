package io.github.doodleraster.verify;

import io.github.doodleraster.verify.bounds.Envelope;
import io.github.doodleraster.verify.model.Vertices;
import java.util.Locale;

/** Tells how the vertices that a GPU gave compare with the expected ones. */
final class Divergence {
  private Divergence() {}

  /** One line on the vertex stage. */
  static String describe(Vertices expected, float[] found) {
    int first = expected.firstDifference(found);
    if (first < 0) {
      return "vertices: all " + expected.count() + " are bit-exact";
    }
    int vertex = first / 4;
    int draw = expected.geometry().drawOfVertex(vertex);
    String where;
    if (expected.isNear(found)) {
      where = "only last bits differ, so look at the matrix and at how the offset is added";
    } else if (new Envelope(expected.geometry(), expected.api()).firstOutside(found) < 0) {
      where = "each is within its wobble's reach, so look at the time, the hash and the sine";
    } else {
      where = "some are beyond any wobble's reach, so look at the mesh, flip, scale and matrix";
    }
    return "vertices: the vertex stage is the first to diverge, at draw "
        + draw
        + ", vertex "
        + (vertex - expected.geometry().firstVertex(draw))
        + ", "
        + "xyzw".charAt(first % 4)
        + ": expected "
        + bits(expected.get(vertex, first % 4))
        + ", found "
        + bits(found[first])
        + "; "
        + where;
  }

  private static String bits(float value) {
    return String.format(Locale.ROOT, "%s (0x%08x)", value, Float.floatToRawIntBits(value));
  }
}
