package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.fit.Step;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Tile;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some changes, and how near they bring a window to the capture.
 *
 * @param reference the window's frame, in a pose of the changed scene or in a measured one
 * @param errors by pixel
 * @param error their sum
 */
record Guess(
    Window window, List<Change> changes, Reference reference, float[] errors, double error) {
  /** A change is worth having if it removes this share of the error. Noise removes less. */
  static final double LEAST_GAIN = 0.04;

  /** A greater share, which a few free numbers do not remove from just any picture. */
  static final double PROGRESS = 0.15;

  static final Comparator<Guess> NEAREST = Comparator.comparingDouble(Guess::error);

  /** Some changes on the device, and in the evaluation, of another reference. */
  static Guess of(Window window, List<Change> changes, Reference like) {
    Hypothesis changed = window.changed(changes);
    Reference reference = like.of(window.show(changed.list()));
    return of(window, changes, reference, window.show(changed.observed()));
  }

  private static Guess of(
      Window window, List<Change> changes, Reference reference, Observed observed) {
    float[] errors = Window.errors(reference, observed);
    return new Guess(window, changes, reference, errors, sum(errors));
  }

  static double sum(float[] errors) {
    double sum = 0;
    for (float error : errors) {
      sum += error;
    }
    return sum;
  }

  /** Other changes in this guess's way. */
  Guess with(List<Change> other) {
    return of(window, other, reference);
  }

  Guess and(Change more) {
    return with(Change.join(changes, more));
  }

  boolean isBetterThan(Guess other) {
    return error < other.error * (1 - LEAST_GAIN);
  }

  /** Whether another change does any good in a small part of the window, which is quick to draw. */
  boolean gainsIn(Area part, Change more) {
    Hypothesis changed = window.changed(Change.join(changes, more));
    Pose pose = reference.pose().of(window.show(changed.list()));
    Reference small =
        reference.with(pose.with(Tile.near(pose.vertices(), part, 1).zoom(pose.vertices())));
    float[] after = Window.errors(small, window.show(changed.observed()).crop(part));
    double before = 0;
    double gain = 0;
    double loss = 0;
    for (int i = 0; i < after.length; i++) {
      float now =
          errors[
              (part.top() + i / part.width()) * window.tile.area().width()
                  + part.left()
                  + i % part.width()];
      before += now;
      gain += Math.max(0, now - after[i]);
      loss += Math.max(0, after[i] - now);
    }
    // It may hold for only some of the draws there.
    return gain - loss > LEAST_GAIN * before || gain > before / 3;
  }

  /** This guess's picture less another's. */
  float[] minus(Guess other, Step blur) {
    return blur.difference(observed(), reference.render(), other.reference.render());
  }

  /** The capture less this guess's picture. */
  float[] residual(Step blur) {
    return blur.residual(observed(), reference.render());
  }

  /** The capture, as this guess reads it. */
  Observed observed() {
    return window.show(window.changed(changes).observed());
  }

  /** Whether its pose was measured, and so stays whatever is changed. */
  boolean isMeasured() {
    return reference.pose().measured() != null;
  }

  /** This guess in the nearest of its scene's poses, on the nearest device. */
  Guess inNearestPose(Poses poses) {
    Observed observed = observed();
    Function<Reference, Guess> judge = it -> of(window, changes, it, observed);
    DrawList list = reference.vertices().geometry().list();
    Pose nearest = poses.nearest(list, pose -> judge.apply(Reference.usual(pose)).error);
    return Reference.onEach(nearest, false).stream().map(judge).min(NEAREST).orElseThrow();
  }

  /** This guess in a measured pose, less the changes that this stands in for. */
  Guess at(Measurement measured, Gpu gpu) {
    Pose pose = reference.pose().at(measured.vertices().positions());
    return of(window, Change.beforeFit(changes), Reference.usual(pose, gpu));
  }

  /** The error within the bounding box that one of the window's draws has in a pose. */
  double errorIn(int draw, Vertices pose) {
    Area box = pose.box(pose.geometry().verticesOf(draw).toArray(), 0);
    int width = window.tile.area().width();
    double sum = 0;
    for (int y = box.top(); y < box.bottom(); y++) {
      for (int x = box.left(); x < box.right(); x++) {
        sum += errors[y * width + x];
      }
    }
    return sum;
  }

  /** The one of the window's draws that has most error. */
  int worstDraw() {
    Stream<Integer> draws = IntStream.range(0, window.near.draws().length).boxed();
    return draws
        .max(Comparator.comparingDouble(it -> errorIn(it, reference.vertices())))
        .orElseThrow();
  }

  /** How much error another guess removes from those pixels that it makes better. */
  double gainIn(Guess other) {
    double gain = 0;
    for (int at = 0; at < errors.length; at++) {
      gain += Math.max(0, errors[at] - other.errors[at]);
    }
    return gain;
  }

  /** The numbers in the frame of the draws that have less error in another guess. */
  Set<Integer> gainers(Guess other) {
    Vertices pose = reference.vertices();
    return IntStream.range(0, window.near.draws().length)
        .filter(draw -> other.errorIn(draw, pose) < errorIn(draw, pose))
        .mapToObj(draw -> window.near.draws()[draw])
        .collect(Collectors.toSet());
  }
}
