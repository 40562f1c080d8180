package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.pixels.Comparison;
import java.util.List;

/**
 * Some changes that together explain a capture.
 *
 * @param changes what differs from the scene
 * @param fit the capture against the changed frame
 */
record Explanation(List<Change> changes, Comparison fit) {
  /** The differences that the changes make, each once. */
  List<Difference> differences() {
    return changes.stream().map(Change::difference).distinct().toList();
  }
}
