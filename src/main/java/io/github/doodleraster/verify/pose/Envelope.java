package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.DrawList;
import java.util.Optional;

/** Finds where each vertex may be, whatever sine the device has. */
public final class Envelope {
  /** Twice the error that Vulkan and Direct3D allow a sine. Any hash then gives fresh offsets. */
  public static final double ANY_SINE = 0x1p-9;

  /** Made-up sines that tell whether a stage is extreme where its unknowns are. */
  private static final int FIRST_TRIALS = 4;

  /** If it is not, so many stand for all, and their range is widened by a share of itself. */
  private static final int ALL_TRIALS = 96;

  private static final double MARGIN_OF_TRIALS = 0.25;

  /** Corners fall short of the extremes only by rounding. */
  private static final double MARGIN_OF_CORNERS = 0.01;

  /** In pixels: anywhere. */
  private static final float ANYWHERE = 1e6f;

  private final Vertices still;

  /** For each clip coordinate of each vertex. */
  private final float[] low;

  private final float[] high;
  private boolean reachesAttributes;

  private Envelope(Unknowns unknowns) {
    still = unknowns.at(0, 0);
    low = still.positions();
    high = still.positions();
    for (int corner = 0; corner < 4; corner++) {
      add(unknowns.at(corner / 2 - 0.5, corner % 2 - 0.5));
    }
    widen(MARGIN_OF_CORNERS);
    boolean hasGrown = false;
    for (int trial = 0; trial < (hasGrown ? ALL_TRIALS : FIRST_TRIALS); trial++) {
      hasGrown |= add(unknowns.atRandom(trial));
    }
    widen(hasGrown ? MARGIN_OF_TRIALS : 0);
  }

  /**
   * Each vertex in the middle of its {@link Vertices#reach}. There is no envelope if the sine
   * reaches a varying too.
   */
  public static Optional<Vertices> of(Unknowns unknowns) {
    Envelope envelope = new Envelope(unknowns);
    return envelope.reachesAttributes ? Optional.empty() : Optional.of(envelope.middle());
  }

  /** Returns whether the pose lay outside. */
  private boolean add(Vertices pose) {
    boolean isOutside = false;
    for (int i = 0; i < low.length; i++) {
      float value = pose.get(i / 4, i % 4);
      isOutside |= value < low[i] || value > high[i];
      low[i] = Math.min(low[i], value);
      high[i] = Math.max(high[i], value);
    }
    for (int vertex = 0; vertex < pose.count(); vertex++) {
      for (int slot = Slots.U; slot < Slots.used(pose.geometry().varyings()); slot++) {
        reachesAttributes |= pose.get(vertex, slot) != still.get(vertex, slot);
      }
    }
    return isOutside;
  }

  private void widen(double share) {
    for (int i = 0; i < low.length; i++) {
      float by = (float) (share * (high[i] - low[i]));
      low[i] -= by;
      high[i] += by;
    }
  }

  private Vertices middle() {
    float[] positions = new float[low.length];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = low[i] / 2 + high[i] / 2;
    }
    DrawList list = still.geometry().list();
    float[] reach = new float[still.count()];
    for (int vertex = 0; vertex < reach.length; vertex++) {
      reach[vertex] =
          Math.max(reach(4 * vertex, 0, list.width()), reach(4 * vertex, 1, list.height()));
    }
    return still.at(positions).withReach(reach);
  }

  /** How many pixels from its middle along an axis the vertex may be that starts at an index. */
  private float reach(int at, int axis, int size) {
    double least = low[at + axis];
    double greatest = high[at + axis];
    if (!(low[at + Slots.W] > 0)) {
      return least < greatest ? ANYWHERE : 0;
    }
    double centre = (least + greatest) / ((double) low[at + Slots.W] + high[at + Slots.W]);
    double most = 0;
    for (double w : new double[] {low[at + Slots.W], high[at + Slots.W]}) {
      most = Math.max(most, Math.max(greatest / w - centre, centre - least / w));
    }
    return most < ANYWHERE ? (float) Math.min(ANYWHERE, most * size / 2) : 0;
  }
}
