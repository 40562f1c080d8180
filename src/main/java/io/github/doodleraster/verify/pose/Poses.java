package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.FloatArithmetic;
import io.github.doodleraster.raster.DrawList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Lists the poses that fit what is known of the device: each profile's in each legal order, with
 * the device's own sines if they were given.
 */
public final class Poses {
  /** How many vertices of those poses may be kept: 10 MB. A stage may have thousands of poses. */
  private static final int MOST_KEPT = 1 << 18;

  /** Profiles that share their shader arithmetic share their poses. */
  private final Map<Evaluation, List<Gpu>> families = new LinkedHashMap<>();

  private final List<Gpu> gpus;
  private final Evaluation.Sine sine;
  private boolean complete = true;

  /** The poses of the latest draws, which serve for any that differ only in their pixels. */
  private List<Pose> latest = List.of();

  /** A search over these devices, with a sine that stands for their own, or null. */
  public Poses(List<Gpu> gpus, Evaluation.Sine sine) {

    this.gpus = gpus;
    this.sine = sine;
    Map<Object, List<Gpu>> byArithmetic = new LinkedHashMap<>();
    for (Gpu gpu : gpus) {
      Object key = sine == null ? gpu.withApi(Api.OPENGL).arithmetic().getClass() : sine;
      byArithmetic.computeIfAbsent(key, k -> new ArrayList<>()).add(gpu);
    }
    for (List<Gpu> family : byArithmetic.values()) {
      Evaluation usual = Evaluation.of(family.get(0).arithmetic()).withApi(family.get(0).api());
      families.put(sine == null ? usual : usual.withSine(sine), family);
      if (sine == null && usual.device instanceof FloatArithmetic rules) {
        rules.onOtherProcessors().forEach(it -> families.put(usual.withSine(it::sin), family));
      }
    }
  }

  /** Those of some devices that have Vulkan, through it. */
  public static List<Gpu> throughVulkan(List<Gpu> gpus) {
    return gpus.stream()
        .filter(gpu -> gpu != Gpu.IEEE)
        .map(gpu -> gpu.withApi(Api.VULKAN))
        .toList();
  }

  /** The same search, with a memory of its own. */
  public Poses copy() {
    return on(gpus);
  }

  /** The same search on other devices. */
  public Poses on(List<Gpu> others) {
    return new Poses(others, sine);
  }

  /** Visits each pose of some draws. */
  public void forEach(DrawList list, Consumer<Pose> visitor) {
    Geometry geometry = new Geometry(list);
    if (!latest.isEmpty() && latest.get(0).vertices().geometry().sharesVertices(list)) {
      latest.forEach(pose -> visitor.accept(pose.with(pose.vertices().of(geometry))));
      return;
    }
    List<Pose> kept = new ArrayList<>();
    int most = MOST_KEPT / Math.max(1, geometry.vertexCount());
    for (Evaluation usual : families.keySet()) {
      BiConsumer<Evaluation, Vertices> visit =
          (order, vertices) -> {
            Pose pose = new Pose(families.get(usual), order, vertices, null);
            if (kept.size() <= most) {
              kept.add(pose);
            }
            visitor.accept(pose);
          };
      complete &= new Orders(geometry, usual).poses(true, visit);
    }
    latest = kept.size() <= most ? kept : List.of();
  }

  /** The pose of some draws that has the least error, and the first if several have. */
  public Pose nearest(DrawList list, ToDoubleFunction<Pose> error) {
    TreeMap<Double, Pose> least = new TreeMap<>();
    forEach(
        list,
        pose -> {
          least.putIfAbsent(error.applyAsDouble(pose), pose);
          least.tailMap(least.firstKey(), false).clear();
        });
    return least.firstEntry().getValue();
  }

  /** The pose that each device's own compiler gives, the first device's first. */
  public Stream<Pose> usual(DrawList list) {
    Geometry geometry = new Geometry(list);
    return families.entrySet().stream()
        .map(it -> new Pose(it.getValue(), it.getKey(), it.getKey().run(geometry), null));
  }

  /** How many poses some draws have. */
  public int count(DrawList list) {
    int[] count = {0};
    forEach(list, pose -> count[0]++);
    return count[0];
  }

  /** False once some draws have had more poses than were visited. */
  public boolean isComplete() {
    return complete;
  }

  /** The functions, of those whose last bits a device chooses, that vertex stages take. */
  public enum Waves {
    /** They take none, so every device has the same pose. */
    NONE,
    /** They take only sines, which a probe can list. */
    SINES,
    /** They take a cosine. */
    COSINES
  }

  /** Which kind some draws take. */
  public static Waves wavesOf(DrawList list) {
    Evaluator evaluator = new Evaluator(Evaluation.IEEE, null);
    evaluator.run(new Geometry(list));
    return evaluator.takesCosine ? Waves.COSINES : evaluator.takesSine ? Waves.SINES : Waves.NONE;
  }
}
