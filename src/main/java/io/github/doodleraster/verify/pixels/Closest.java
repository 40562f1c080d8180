package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Orders;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Picks the frame to show as expected beside a capture that no pose fits. */
public final class Closest {
  /** Choices of last bits that are drawn in full. */
  private static final int MOST_FRAMES = 12;

  /** Past this many misses of the samples a pose is simply another, and its last bits are moot. */
  private static final int NEARLY = 16;

  private final Observed observed;
  private final float[] positions;
  private final SamplePixels samples;
  private Reference closest;
  private int fewest = Integer.MAX_VALUE;

  private Closest(Observed observed, float[] positions, SamplePixels samples) {
    this.observed = observed;
    this.positions = positions;
    this.samples = samples;
  }

  /** The reference nearest to the given clip positions if there are any, or else to the capture. */
  public static Reference to(
      Hypothesis right, PoseSearch poses, float[] positions, SamplePixels samples) {
    Closest search = new Closest(right.observed(), positions, samples);
    search.nearestPoses(right.list(), poses).forEach(search::refine);
    return search.closest;
  }

  /** The first pose with the fewest misses in each family that has one: sines may be alike. */
  private Collection<Pose> nearestPoses(DrawList list, PoseSearch poses) {
    TreeMap<Long, Map<List<Gpu>, Pose>> byMisses = new TreeMap<>();
    poses.forEach(
        list,
        pose -> {
          byMisses
              .computeIfAbsent(misses(pose), misses -> new LinkedHashMap<>())
              .putIfAbsent(pose.gpus(), pose);
          byMisses.tailMap(byMisses.firstKey(), false).clear();
        });
    return byMisses.firstEntry().getValue().values();
  }

  private long misses(Pose pose) {
    Vertices vertices = pose.vertices();
    return positions == null
        ? samples.misses(new Bounds(vertices, Precision.of(pose.gpus()), Bounds.Kind.SPECIFICATION))
        : IntStream.range(0, vertices.count())
            .filter(i -> vertices.roundingsFrom(i, positions) > 1)
            .count();
  }

  private void refine(Pose pose) {
    if (positions == null && misses(pose) > NEARLY) {
      Reference.onEach(pose, false).forEach(this::keepIfCloser);
      return;
    }
    Reference before = closest;
    Reference.all(positions == null ? pose : nearestLastBits(pose)).forEach(this::keepIfCloser);
    if (positions == null && closest != before) {
      Reference device = closest;
      Iterator<Pose> lastBits = pose.lastBits().iterator();
      for (int drawn = 0; drawn < MOST_FRAMES && fewest > 1 && lastBits.hasNext(); drawn++) {
        keepIfCloser(device.with(lastBits.next()));
      }
    }
  }

  private Pose nearestLastBits(Pose pose) {
    Pose nearest = pose;
    long least = Long.MAX_VALUE;
    Iterator<Pose> lastBits = pose.lastBits().iterator();
    for (int tried = 0; tried < Orders.LIMIT && least > 0 && lastBits.hasNext(); tried++) {
      Pose choice = lastBits.next();
      long wrong =
          IntStream.range(0, positions.length)
              .filter(i -> choice.vertices().get(i / 4, i % 4) != positions[i])
              .count();
      nearest = wrong < least ? choice : nearest;
      least = Math.min(least, wrong);
    }
    return nearest;
  }

  private void keepIfCloser(Reference reference) {
    int differing = observed.differing(reference.render()).cardinality();
    if (differing < fewest) {
      fewest = differing;
      closest = reference;
    }
  }
}
