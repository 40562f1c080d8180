package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.sprite.Doodle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * One way of making a {@link Difference}. A set of changes is a list in the order of their
 * differences, in which they are also applied, so equal sets are equal lists.
 *
 * @param difference what it is called
 * @param settings what it sets
 * @param draws the numbers of the draws that it holds for, or null for all
 * @param isUsual whether it is a usual form of the difference, which a good scene must show
 */
public record Change(
    Difference difference, List<Setting<?>> settings, Set<Integer> draws, boolean isUsual) {
  /** A usual change of every draw. With no settings, the difference is only named. */
  public static Change of(Difference difference, Setting<?>... settings) {
    return new Change(difference, List.of(settings), null, true);
  }

  /** No wobble. */
  static Change still() {
    return of(Difference.NO_WOBBLE, Key.NOISE_FACTOR.is(0f));
  }

  /** A hash from 0 to 1. */
  static Change uncentred() {
    return of(Difference.HASH_UNCENTRED, Key.HASH_RANGE.is(Doodle.Range.UNIT));
  }

  /** The noise scale times a factor. */
  static Change scale(float factor) {
    return of(Difference.NOISE_SCALE, Key.NOISE_FACTOR.is(factor));
  }

  /** The tint times a factor for each channel. */
  static Change tint(Rgba factors) {
    return of(Difference.TINT, Key.TINT_FACTOR.is(factors));
  }

  /** The picture so many pixels further right and down. */
  static Change shift(float right, float down) {
    return moved(Placement.of(new float[] {right, down, 0, 0, 0}, 0, 0));
  }

  static Change moved(Placement by) {
    return of(by.difference(), Key.PLACEMENT.is(by));
  }

  /** An empty scissor, which leaves each draw its number and its vertices. */
  static Change notDrawn() {
    return of(Difference.NOT_DRAWN, Key.SCISSOR.is(new Scissor(0, 0, 0, 0))).rare();
  }

  /** This change as a rare form of its difference. */
  Change rare() {
    return new Change(difference, settings, draws, false);
  }

  /** This change for some draws only, or for all if that is null or it is not of sprites. */
  Change on(Set<Integer> some) {
    return new Change(difference, settings, isOfSprites() ? some : null, isUsual);
  }

  /** This change for the draws of another form of its difference, if a set has one. */
  Change inPlaceOfItsKind(List<Change> set) {
    return set.stream()
        .filter(it -> it.difference == difference && it.draws != null)
        .findFirst()
        .filter(it -> !it.settings.equals(settings))
        .map(it -> on(it.draws))
        .orElse(this);
  }

  /** Whether it edits each sprite by itself, and so can hold for some only. */
  boolean isOfSprites() {
    return settings.stream().allMatch(setting -> setting.key().isOfSprites());
  }

  boolean appliesTo(int draw) {
    return draws == null || draws.contains(draw);
  }

  /** Whether it changes the pose. */
  public boolean movesVertices() {
    return difference.movesVertices();
  }

  /** Whether it is an edit of the scene, and not of the capture or of the device. */
  public boolean isOfScene() {
    return !settings.isEmpty() && settings.stream().allMatch(it -> it.key().name() != null);
  }

  /** The value of its first setting, which tells it from the other forms of its difference. */
  public Object value() {
    return settings.isEmpty() ? "" : settings.get(0).value();
  }

  /** A set with another change, which replaces any that it overlaps and extends its like. */
  public static List<Change> join(List<Change> set, Change one) {
    return join(set, List.of(one));
  }

  static List<Change> join(List<Change> set, List<Change> more) {
    List<Change> all = new ArrayList<>(set);
    for (Change change : more) {
      Set<Integer> union = change.draws == null ? null : new TreeSet<>(change.draws);
      all.stream()
          .filter(has -> union != null && has.draws != null && has.settings.equals(change.settings))
          .forEach(has -> union.addAll(has.draws));
      all.removeIf(change.on(union)::overlaps);
      all.add(change.on(union));
    }
    all.sort(
        Comparator.comparing(Change::difference)
            .thenComparing(it -> it.draws == null ? -1 : Collections.min(it.draws)));
    return all;
  }

  private boolean overlaps(Change other) {
    return (difference == other.difference
            || value() instanceof Placement && other.value() instanceof Placement)
        && (draws == null || other.draws == null || !Collections.disjoint(draws, other.draws));
  }

  /** A set without one of its changes. */
  public static List<Change> without(List<Change> set, Change one) {
    return set.stream().filter(other -> !other.equals(one)).toList();
  }

  /** Those of a set that leave the vertices where they are. */
  static List<Change> ofPixels(List<Change> set) {
    return set.stream().filter(change -> !change.movesVertices()).toList();
  }

  /** Those and any that moves a whole mesh, which a fit could not reach by itself. */
  static List<Change> beforeFit(List<Change> set) {
    return set.stream()
        .filter(it -> !it.movesVertices() || it.value() instanceof Placement)
        .toList();
  }
}
