package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Where were the vertices? Lists the poses that fit what is known of the device: each profile's in
 * each legal order, with the device's own sines if they were given.
 */
public final class PoseSearch {
  /** How many vertices of those poses may be kept: 10 MB. A stage may have thousands of poses. */
  private static final int MOST_KEPT = 1 << 18;

  /** Profiles that share their shader arithmetic share their poses. */
  private final Map<Evaluation, List<Gpu>> families = new LinkedHashMap<>();

  private final Evaluation.Sine sine;
  private boolean complete = true;

  /** The poses of the latest draws, which serve for any that differ only in their pixels. */
  private List<Pose> latest = List.of();

  /** A search over these devices, with a sine that stands for their own, or null. */
  public PoseSearch(List<Gpu> gpus, Evaluation.Sine sine) {
    this.sine = sine;
    Map<Object, List<Gpu>> byArithmetic = new LinkedHashMap<>();
    for (Gpu gpu : gpus) {
      Object key = sine == null ? gpu.withApi(Api.OPENGL).arithmetic().getClass() : sine;
      byArithmetic.computeIfAbsent(key, k -> new ArrayList<>()).add(gpu);
    }
    for (List<Gpu> family : byArithmetic.values()) {
      Evaluation usual = Evaluation.of(family.get(0).arithmetic()).withApi(family.get(0).api());
      families.put(sine == null ? usual : usual.withSine(sine), family);
    }
  }

  /** Those of some devices that have Vulkan, through it. */
  public static List<Gpu> throughVulkan(List<Gpu> gpus) {
    return gpus.stream()
        .filter(gpu -> gpu != Gpu.IEEE)
        .map(gpu -> gpu.withApi(Api.VULKAN))
        .toList();
  }

  /** Whether some clip positions have the z of Vulkan's clip space, and not of OpenGL's. */
  public static boolean isVulkan(Geometry geometry, float[] positions) {
    Evaluation usual = Evaluation.of(Gpu.IEEE.arithmetic());
    return zError(usual.withApi(Api.VULKAN).run(geometry), positions)
        < zError(usual.run(geometry), positions);
  }

  private static double zError(Vertices vertices, float[] positions) {
    return IntStream.range(0, vertices.count())
        .mapToDouble(i -> Math.abs(vertices.get(i, Slots.Z) - positions[4 * i + Slots.Z]))
        .filter(Double::isFinite)
        .sum();
  }

  /** The same search, with a memory of its own. */
  public PoseSearch copy() {
    return new PoseSearch(families.values().stream().flatMap(List::stream).toList(), sine);
  }

  /** The same search on fewer devices. */
  public PoseSearch on(List<Gpu> gpus) {
    return new PoseSearch(gpus, sine);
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
    families.forEach(
        (usual, gpus) ->
            complete &=
                new Orders(geometry, usual)
                    .poses(
                        true,
                        (order, vertices) -> {
                          Pose pose = new Pose(gpus, order, vertices, null);
                          if (kept.size() <= most) {
                            kept.add(pose);
                          }
                          visitor.accept(pose);
                        }));
    latest = kept.size() <= most ? kept : List.of();
  }

  /** The pose of the first device's own compiler. */
  public Pose usual(DrawList list) {
    Evaluation first = families.keySet().iterator().next();
    return new Pose(families.get(first), first, first.run(new Geometry(list)), null);
  }

  /** False once some draws have had more poses than were visited. */
  public boolean isComplete() {
    return complete;
  }

  /** Whether any vertex stage takes a sine. If none does, every device has the same pose. */
  public static boolean takesSine(DrawList list) {
    Evaluator evaluator = new Evaluator(Evaluation.of(Gpu.IEEE.arithmetic()), null);
    evaluator.run(new Geometry(list));
    return evaluator.takesSine;
  }
}
