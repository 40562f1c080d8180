package io.github.doodleraster.verify.search;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.differences.Change;
import java.util.List;

/**
 * How near a search came that explained nothing.
 *
 * @param changes those that brought the frame nearest to the capture
 * @param gpus the profiles whose pose the picture plainly shows with them; none if it shows none
 * @param isLossy whether what is left is the kind of error that lossy compression makes
 */
public record Lead(List<Change> changes, List<Gpu> gpus, boolean isLossy) {
  /** Whether the picture plainly shows a pose of the right shader. */
  public boolean showsRightPose() {
    return !gpus.isEmpty() && changes.stream().noneMatch(Change::movesVertices);
  }

  /** Those of the changes that leave the vertices where they are. */
  public List<Change> changesOfPixels() {
    return changes.stream().filter(change -> !change.movesVertices()).toList();
  }
}
