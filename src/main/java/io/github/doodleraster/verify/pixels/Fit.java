package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Orders;

/**
 * An evaluation that explains a capture, or comes closest.
 *
 * @param candidate the frame that it gives
 * @param orders the evaluations among which it was found
 * @param evaluation how the vertex stages ran
 */
public record Fit(Reference candidate, Orders orders, Evaluation evaluation) {
  /** The vertex stage's order in words. */
  public String vertexOrder() {
    return orders.spell(evaluation);
  }

  /** Every choice in words. */
  public String order() {
    String vertexOrder = vertexOrder();
    return (vertexOrder.isEmpty() ? "" : vertexOrder + ", ") + candidate.spelling();
  }
}
