package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.pose.Area;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Mends the last pixels that Gauss-Newton has left out of bounds, a few in each round. */
final class LocalSearch {

  private static final int PIXELS_PER_ROUND = 16;

  /** In {@link Picture#effort}: what all the rounds may cost, which takes a few seconds. */
  private static final long MOST_EFFORT = 300_000_000;

  /** A small picture gets less: this much for each of its pixels. */
  private static final long EFFORT_PER_PIXEL = 2500;

  /** How many pixels may be tried without halving the count of wrong ones. */
  private static final int FRUITLESS_TRIES = 150;

  private final Picture picture;
  private final Patches patches;
  private final Random random = new Random(0);
  private final Moves moves;
  private final int patience;

  /** A search that may spend so many times the usual effort. */
  LocalSearch(Picture picture, int patience) {
    this.patience = patience;
    this.picture = picture;
    patches = new Patches(picture);
    moves = new Moves(picture, patches, random);
  }

  /** Picks the tolerance that has fewest wrong pixels, mends those, and returns the rest. */
  List<Area> run(List<Tolerance> tolerances) {
    Map<Tolerance, List<Area>> wrong = new HashMap<>();
    tolerances.forEach(it -> wrong.put(it, outside(picture.regions(), it)));
    Tolerance best =
        Collections.min(tolerances, Comparator.comparingInt(it -> wrong.get(it).size()));
    return mendAll(wrong.get(best), best);
  }

  private List<Area> mendAll(List<Area> first, Tolerance tolerance) {
    List<Area> wrong = first;
    long pixels = (long) picture.area.width() * picture.area.height();
    long end = picture.effort + patience * Math.min(MOST_EFFORT, EFFORT_PER_PIXEL * pixels);
    int goal = wrong.size() / 2;
    int tried = 0;
    while (!wrong.isEmpty()
        && wrong.size() < PoseFit.HOPELESS
        && tried < patience * FRUITLESS_TRIES
        && picture.effort < end) {
      tried += Math.min(PIXELS_PER_ROUND, wrong.size());
      wrong = round(wrong, tolerance);
      if (wrong.size() <= goal) {
        goal = wrong.size() / 2;
        tried = 0;
      }
    }
    return wrong == first || wrong.isEmpty() ? wrong : outside(picture.regions(), tolerance);
  }

  /** Returns pixels that are still wrong; none only if there is none in the whole area. */
  private List<Area> round(List<Area> wrong, Tolerance tolerance) {
    Collections.shuffle(wrong, random);
    wrong.stream().limit(PIXELS_PER_ROUND).forEach(pixel -> mend(picture.region(pixel), tolerance));
    List<Region> near =
        picture.regions().stream().filter(t -> wrong.stream().anyMatch(t.area::overlaps)).toList();
    List<Area> left = outside(near, tolerance);
    return left.isEmpty() ? outside(picture.regions(), tolerance) : left;
  }

  /** Jumps with each vertex that reaches a pixel; failing that, restarts round one that helps. */
  private void mend(Region pixel, Tolerance tolerance) {
    if (pixel.outside(tolerance, 1).isEmpty()) {
      return;
    }
    patches.addWeight(pixel.area);
    List<Integer> suspects = new ArrayList<>();
    picture.variables.freeVertices(pixel.triangles).stream().forEach(suspects::add);
    Collections.shuffle(suspects, random);
    List<Integer> helpful = new ArrayList<>();
    for (int x : suspects) {
      if (moves.jump(x, pixel)) {
        helpful.add(x);
        if (pixel.outside(tolerance, 1).isEmpty()) {
          return;
        }
      }
    }
    if (!suspects.isEmpty()) {
      moves.restart((helpful.isEmpty() ? suspects : helpful).get(0), pixel);
    }
  }

  private static List<Area> outside(List<Region> regions, Tolerance tolerance) {
    List<Area> pixels = new ArrayList<>();
    for (int i = 0; i < regions.size() && pixels.size() < PoseFit.HOPELESS; i++) {
      pixels.addAll(regions.get(i).outside(tolerance, PoseFit.HOPELESS - pixels.size()));
    }
    return pixels;
  }
}
