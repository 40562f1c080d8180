package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.pixels.Tolerance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Mends the last pixels that Gauss-Newton has left out of bounds, a few in each round. */
final class LocalSearch {
  /** So many wrong pixels are not a few misplaced vertices, and no search is made. */
  private static final int HOPELESS = 1000;

  private static final int PIXELS_PER_ROUND = 16;

  /** In {@link Picture#effort}: what all the rounds may cost, which takes a few seconds. */
  private static final long MOST_EFFORT = 300_000_000;

  /** A small picture gets less: this much for each of its pixels. */
  private static final long EFFORT_PER_PIXEL = 2500;

  /** How many pixels may be tried without halving the count of wrong ones. */
  private static final int PATIENCE = 200;

  private final Picture picture;
  private final Patches patches;
  private final Random random = new Random(0);
  private final Moves moves;

  LocalSearch(Picture picture) {
    this.picture = picture;
    patches = new Patches(picture);
    moves = new Moves(picture, patches, random);
  }

  /** Returns whether every pixel ends within bounds. */
  boolean run() {
    List<Area> wrong = outside(picture.tiles(), Bounds.Kind.TIGHT);
    if (!wrong.isEmpty() && softpipeMayFault()) {
      List<Area> withFault = outside(picture.tiles(), Bounds.Kind.SOFTPIPE);
      if (withFault.size() < wrong.size()) {
        return mendAll(withFault, Bounds.Kind.SOFTPIPE);
      }
    }
    return mendAll(wrong, Bounds.Kind.TIGHT);
  }

  private boolean softpipeMayFault() {
    return Tolerance.passing(picture.offsets.geometry.list(), Precision.LEAST).stream()
        .anyMatch(tolerance -> tolerance.level() == Tolerance.Level.SOFTPIPE);
  }

  private boolean mendAll(List<Area> first, Bounds.Kind kind) {
    List<Area> wrong = first;
    long pixels = (long) picture.area.width() * picture.area.height();
    long end = picture.effort + Math.min(MOST_EFFORT, EFFORT_PER_PIXEL * pixels);
    int goal = wrong.size() / 2;
    int tried = 0;
    while (!wrong.isEmpty()
        && wrong.size() < HOPELESS
        && tried < PATIENCE
        && picture.effort < end) {
      tried += Math.min(PIXELS_PER_ROUND, wrong.size());
      wrong = round(wrong, kind);
      if (wrong.size() <= goal) {
        goal = wrong.size() / 2;
        tried = 0;
      }
    }
    return wrong.isEmpty();
  }

  /** Returns pixels that are still wrong; none only if there is none in the whole area. */
  private List<Area> round(List<Area> wrong, Bounds.Kind kind) {
    Collections.shuffle(wrong, random);
    wrong.stream().limit(PIXELS_PER_ROUND).forEach(pixel -> mend(picture.tile(pixel), kind));
    List<Tile> near =
        picture.tiles().stream().filter(t -> wrong.stream().anyMatch(t.area::overlaps)).toList();
    List<Area> left = outside(near, kind);
    return left.isEmpty() ? outside(picture.tiles(), kind) : left;
  }

  /** Jumps with each vertex that reaches a pixel; failing that, restarts round one that helps. */
  private void mend(Tile pixel, Bounds.Kind kind) {
    if (pixel.outside(kind, 1).isEmpty()) {
      return;
    }
    patches.addWeight(pixel.area);
    List<Integer> suspects = new ArrayList<>();
    picture.offsets.freeVertices(pixel.triangles).stream().forEach(suspects::add);
    Collections.shuffle(suspects, random);
    List<Integer> helpful = new ArrayList<>();
    for (int x : suspects) {
      if (moves.jump(x, pixel)) {
        helpful.add(x);
        if (pixel.outside(kind, 1).isEmpty()) {
          return;
        }
      }
    }
    if (!suspects.isEmpty()) {
      moves.restart((helpful.isEmpty() ? suspects : helpful).get(0), pixel);
    }
  }

  private static List<Area> outside(List<Tile> tiles, Bounds.Kind kind) {
    List<Area> pixels = new ArrayList<>();
    for (int i = 0; i < tiles.size() && pixels.size() < HOPELESS; i++) {
      pixels.addAll(tiles.get(i).outside(kind, HOPELESS - pixels.size()));
    }
    return pixels;
  }
}
