package io.github.doodleraster.verify.report;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * What a report says, as plain text.
 *
 * @param outcome "match", "mismatch" or "cannot tell"
 * @param cause the reason for it, on one line
 * @param scene the scene's name
 * @param details the verdict's other lines
 * @param differences those that together explain the frame
 * @param explanation how the reference arrives at a pixel, given by its index
 */
public record Summary(
    String outcome,
    String cause,
    String scene,
    List<String> details,
    List<Named> differences,
    IntFunction<String> explanation) {
  /**
   * A named difference and its size.
   *
   * @param id its name
   * @param levels how far off each pixel is that it makes wrong; empty if that cannot be measured
   */
  public record Named(String id, Optional<IntSummaryStatistics> levels) {}
}
