package io.github.doodleraster.trial;

import java.util.List;
import java.util.Random;

/** Faults that move the vertices as no doodle of the scene's scale does. */
final class WobbleFaults {
  private static final String OFFSET = "return random3(atPose(p)).xy;";
  private static final String WAVE = "0.5 * cos(4.0 * texCoord.yx + vec2(time, time + 1.0))";

  /** Bands, since no two vertices of a tight mesh need be level. */
  private static final String BY_ROW =
      "random3(atPose(vec3(0.3, floor(6.0 * texCoord.y), 0.0))).xy";

  private WobbleFaults() {}

  static List<Fault> of(Port right, Random random) {
    int one = random.nextInt(right.scene().sprites().size());
    float smaller = Fault.pick(random, 0.5f, 0.6f, 0.75f);
    float larger = Fault.pick(random, 1.15f, 1.3f, 1.5f, 2);
    float factor = Fault.pick(random, 0.5f, 2);
    Port still = offsetting(right, "vec2(0.0)");
    return List.of(
        Fault.of("no-wobble", still),
        Fault.of("no-wobble-scaled", still.withEachSprite(s -> GeometryFaults.scaled(s, 1.02f))),
        Fault.of("no-wobble-turned", still.withEachSprite(s -> GeometryFaults.turned(s, 1.5f))),
        Fault.of("still_sprite" + one, right.replacing(one, OFFSET, "return vec2(0.0);")),
        Fault.of("smooth-wave", offsetting(right, WAVE)),
        Fault.of("rows-together", offsetting(right, BY_ROW)),
        Fault.of("all-together", offsetting(right, "random3(atPose(vec3(0.3))).xy")),
        Fault.of("x-only", offsetting(right, "vec2(offset.x, 0.0)")),
        Fault.of("y-only", offsetting(right, "vec2(0.0, offset.y)")),
        Fault.of("half-still", offsetting(right, "offset * step(0.5, texCoord.x)")),
        Fault.of("extremes-only", offsetting(right, "0.5 * sign(offset)")),
        Fault.of("uncentred", offsetting(right, "offset + 0.5")),
        Fault.of("absolute-offset", offsetting(right, "abs(offset)")),
        Fault.of("wobble-smaller_" + smaller, offsetting(right, "offset * " + smaller)),
        Fault.of("wobble-larger_" + larger, offsetting(right, "offset * " + larger)),
        Fault.of(
            "wobble-times_" + factor + "_sprite" + one,
            right.replacing(one, OFFSET, returning("offset * " + factor))));
  }

  private static Port offsetting(Port port, String expression) {
    return port.replacing(OFFSET, returning(expression));
  }

  /** A body for {@code offsetAt}. The expression may use the right {@code offset}. */
  private static String returning(String expression) {
    return "vec2 offset = random3(atPose(p)).xy; return " + expression + ";";
  }
}
