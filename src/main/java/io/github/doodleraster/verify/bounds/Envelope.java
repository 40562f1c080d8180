package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Evaluation;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;

/** Where each vertex may be, whatever sine the device has. */
public final class Envelope {
  /** How many made-up sines stand for all, where a stage is not the sprite shader. */
  private static final int TRIALS = 96;

  /** In pixels: anywhere. */
  private static final float ANYWHERE = 1e6f;

  private final Vertices middle;
  private final Box[] clip;
  private final float[] wobble;

  /** Finds the extremes of each vertex. */
  public Envelope(Geometry geometry) {
    this(geometry, Api.OPENGL);
  }

  /** The same in the clip space of an API. */
  public Envelope(Geometry geometry, Api api) {
    DrawList list = geometry.list();
    boolean doodles = list.draws().stream().allMatch(d -> Doodles.of(d).isPresent());
    Evaluation usual = Evaluation.of(Gpu.IEEE.arithmetic()).withApi(api);
    Vertices first = usual.run(geometry);
    clip = new Box[first.count()];
    Arrays.setAll(clip, i -> new Box());
    wobble = new float[first.count()];
    for (int trial = 0; trial < (doodles ? 4 : TRIALS); trial++) {
      Random random = new Random(trial * 0x9e3779b97f4a7c15L);
      Evaluation.Sine any = x -> (float) (StrictMath.sin(x) + (random.nextFloat() - 0.5) / 512);
      add(doodles ? usual.run(corner(list, trial)) : usual.withSine(any).run(geometry), first);
    }
    float[] positions = new float[4 * clip.length];
    for (int i = 0; i < positions.length; i++) {
      Box box = clip[i / 4];
      // Trials may fall short of the extremes; corners do only by rounding.
      box.widen(i % 4, (box.high[i % 4] - box.low[i % 4]) * (doodles ? 0.01 : 0.25));
      positions[i] = (float) ((box.low[i % 4] + box.high[i % 4]) / 2);
    }
    middle = first.at(positions);
    for (int i = 0; i < clip.length; i++) {
      wobble[i] =
          Math.max(wobble[i], Math.max(reach(i, 0, list.width()), reach(i, 1, list.height())));
    }
  }

  /** The draws with every offset at one corner of its square. */
  private static Geometry corner(DrawList list, int corner) {
    Hash extreme = (point, gpu) -> point.set(corner / 2 - 0.5f, corner % 2 - 0.5f, 0, point.w);
    return new Geometry(
        list.withDraws(
            list.draws().stream()
                .map(d -> Doodles.change(d, doodle -> doodle.withHash(extreme).withOutput("xy")))
                .toList()));
  }

  private void add(Vertices trial, Vertices first) {
    for (int i = 0; i < clip.length; i++) {
      for (int slot = Slots.X; slot <= Slots.ALPHA; slot++) {
        if (slot <= Slots.W) {
          clip[i].add(slot, trial.get(i, slot));
        } else if (trial.get(i, slot) != first.get(i, slot)) {
          wobble[i] = Float.POSITIVE_INFINITY;
        }
      }
    }
  }

  /** How many pixels a vertex may be from its middle along an axis. */
  private float reach(int vertex, int axis, int size) {
    Box box = clip[vertex];
    if (!(box.low[Slots.W] > 0)) {
      return box.low[axis] < box.high[axis] ? ANYWHERE : 0;
    }
    double centre = middle.get(vertex, axis) / middle.get(vertex, Slots.W);
    double most = 0;
    for (double w : new double[] {box.low[Slots.W], box.high[Slots.W]}) {
      most = Math.max(most, Math.max(box.high[axis] / w - centre, centre - box.low[axis] / w));
    }
    return most < ANYWHERE ? (float) Math.min(ANYWHERE, most * size / 2) : 0;
  }

  /** Each vertex in the middle of its reach. */
  public Vertices middle() {
    return middle;
  }

  /** The bounds of every pixel, or none if the sine reaches a uv or a colour too. */
  public Optional<Bounds> bounds(Precision precision) {
    for (float reach : wobble) {
      if (Float.isInfinite(reach)) {
        return Optional.empty();
      }
    }
    return Optional.of(new Bounds(middle, precision, Bounds.Kind.SPECIFICATION, wobble));
  }

  /** The bounds for a device that has these vertices but for the last bits of its sine. */
  public Bounds around(Vertices vertices, Precision precision) {
    float[] little = new float[wobble.length];
    for (int i = 0; i < little.length; i++) {
      little[i] = Math.min(ANYWHERE, wobble[i]) / 16; // Two ulps of a sine, times 2^18.
    }
    return new Bounds(vertices, precision, Bounds.Kind.SPECIFICATION, little);
  }

  /** The first of the given clip coordinates that no offset can reach, or -1. */
  public int firstOutside(float[] positions) {
    for (int i = 0; i < positions.length; i++) {
      Box box = clip[i / 4];
      double error =
          (Math.abs(middle.get(i / 4, i % 4)) + Math.abs(middle.get(i / 4, Slots.W))) * 0x1p-16;
      boolean within =
          positions[i] >= box.low[i % 4] - error && positions[i] <= box.high[i % 4] + error;
      if (!within && Double.isFinite(error)) {
        return i;
      }
    }
    return -1;
  }
}
