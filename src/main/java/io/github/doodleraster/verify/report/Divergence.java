package io.github.doodleraster.verify.report;

import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Locale;

/** Tells how the vertices that a GPU gave compare with the expected ones. */
final class Divergence {
  private Divergence() {}

  /** One line on the vertex stage. */
  static String describe(Pose pose, float[] found) {
    Vertices expected = pose.nearest(found).vertices();
    int first = expected.differing(found).findFirst().orElse(-1);
    if (first < 0) {
      return "all " + expected.count() + " are bit-exact";
    }
    int draw = expected.geometry().drawOfVertex(first / 4);
    int index = first / 4 - expected.geometry().firstVertex(draw);
    String where = "draw " + draw + ", vertex " + index + ", " + "xyzw".charAt(first % 4);
    String values =
        "expected " + bits(expected.get(first / 4, first % 4)) + ", found " + bits(found[first]);
    long far = expected.farFrom(found).count();
    String rest =
        far == 0
            ? "only last bits differ, so look at the matrix and at how the offset is added"
            : far + " are elsewhere";
    return "the vertex stage is the first to diverge, at " + where + ": " + values + "; " + rest;
  }

  private static String bits(float value) {
    return String.format(Locale.ROOT, "%s (0x%08x)", value, Float.floatToRawIntBits(value));
  }
}
