package io.github.doodleraster.verify.explain;

import io.github.doodleraster.verify.check.Comparison;
import java.util.List;

/**
 * Some changes that together explain a capture.
 *
 * @param changes what differs from the scene
 * @param match the capture against the changed scene, which it passes
 */
public record Explanation(List<Change> changes, Comparison match) {
  /** The differences that the changes make, each once. */
  public List<Difference> differences() {
    return changes.stream().map(Change::difference).distinct().toList();
  }

  /** This explanation with more changes that were found in another way. */
  public Explanation and(List<Change> more) {
    return new Explanation(Change.join(changes, more), match);
  }
}
