package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.fit.FittedPose.Input;
import io.github.doodleraster.verify.fit.FittedPose.Offset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Guesses for a vertex from those of other draws that hash the same point. In a crowd, what one
 * sprite hides another often shows. Twins keep their own unknowns, as one draw may be wrong alone.
 */
final class Twins {
  private Twins() {}

  /** For each vertex's x and y in turn, the value of its clearest visible twin, or else NaN. */
  static double[] guesses(List<Offset> offsets) {
    double[] guesses = new double[2 * offsets.size()];
    for (int axis = 0; axis < 2; axis++) {
      Map<Input, List<Offset>> visible = clearestFirst(offsets, axis);
      for (int v = 0; v < offsets.size(); v++) {
        Offset own = offsets.get(v);
        guesses[2 * v + axis] = Double.NaN;
        for (Offset twin : visible.getOrDefault(own.input(), List.of())) {
          if (twin.draw() != own.draw()) {
            guesses[2 * v + axis] = twin.value(axis);
            break;
          }
        }
      }
    }
    return guesses;
  }

  private static Map<Input, List<Offset>> clearestFirst(List<Offset> offsets, int axis) {
    return offsets.stream()
        .filter(offset -> offset.error(axis) <= Facts.VISIBLE)
        .sorted(Comparator.comparingDouble(offset -> offset.error(axis)))
        .collect(Collectors.groupingBy(Offset::input));
  }
}
