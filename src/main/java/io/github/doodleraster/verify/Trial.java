package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Changes;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.pixels.Closest;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.FitSearch;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.SamplePixels;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.pixels.Tolerance.Level;
import io.github.doodleraster.verify.pose.Orders;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One capture with all that the user gave about it, and the searches of the right shader. */
final class Trial {
  /** The scene's draws, and the capture as the user said to read it. */
  final Hypothesis right;

  final Geometry geometry;
  final Precision precision;

  /** Those that can pass a frame, tightest first. */
  final List<Tolerance> tolerances;

  final SamplePixels samples;
  final PoseSearch poses;
  final FitSearch fits;
  final boolean takesSine;
  final boolean anyPose;

  /** Null where it was not given, as are the next three. */
  final Scene scene;

  final Gpu gpu;
  final SineTable sines;
  final float[] positions;

  /** The digests of the right shader's poses, for each family of profiles. */
  private final Map<List<Gpu>, Set<Long>> legal = new HashMap<>();

  /** Those of them that the sample pixels allow. */
  private final List<Pose> plausible = new ArrayList<>();

  private Reference closest;
  private RandomPoses randomPoses;

  private List<Change> changes;

  /** The same capture with the other profiles after the named one. */
  private final Supplier<Trial> onAnyDevice;

  Trial(Verifier given, Observed observed) {
    this(given, observed, given.sineTable(), given.gpu == null ? Gpu.all() : List.of(given.gpu));
  }

  private Trial(Verifier given, Observed observed, SineTable sines, List<Gpu> gpus) {
    this.sines = sines;
    anyPose = given.anyPose;
    onAnyDevice = () -> new Trial(given, observed, sines, namedFirst(given.gpu));
    right = new Hypothesis(given.list, observed);
    geometry = new Geometry(given.list);
    precision = given.precision;
    tolerances = Tolerance.passing(given.list, precision);
    scene = given.scene;
    gpu = given.gpu;
    positions = given.positions;
    takesSine = PoseSearch.takesSine(given.list);
    samples = new SamplePixels(observed);

    boolean inVulkan =
        positions != null && gpu != Gpu.IEEE && PoseSearch.isVulkan(geometry, positions);
    poses = new PoseSearch(inVulkan ? PoseSearch.throughVulkan(gpus) : gpus, sines);
    fits = new FitSearch(positions, precision, samples);
    poses.forEach(
        given.list,
        pose -> {
          legal.computeIfAbsent(pose.gpus(), k -> new HashSet<>()).add(pose.vertices().digest());
          if (fits.mayFit(pose, observed)) {
            plausible.add(pose);
          }
        });
  }

  private static List<Gpu> namedFirst(Gpu named) {
    List<Gpu> others = named.api() == Api.VULKAN ? PoseSearch.throughVulkan(Gpu.all()) : Gpu.all();
    return Stream.concat(
            Stream.of(named), others.stream().filter(other -> !other.name().equals(named.name())))
        .toList();
  }

  /** This trial with every profile searched, even if one was named. */
  Trial onAnyDevice() {
    return gpu == null ? this : onAnyDevice.get();
  }

  /** Whether a fit needs another profile than the named one. */
  boolean isOtherDevice(Comparison fit) {
    List<Gpu> gpus =
        fit.tolerance().isExact() && mustBeExact()
            ? List.of(fit.reference().gpu())
            : fit.reference().pose().gpus();
    return gpu != null && gpus.stream().noneMatch(one -> one.name().equals(gpu.name()));
  }

  /** Every change that can be tried, likeliest first. */
  List<Change> changes() {
    changes = changes == null ? Changes.of(right, scene) : changes;
    return changes;
  }

  /** Whether a device was named whose profile is exact in the scene's states. */
  boolean mustBeExact() {
    return gpu != null && Renderer.of(gpu).isExact(right.list());
  }

  /**
   * Whether a right port must have one of the poses that are tried. Given sines do not ensure that,
   * since an unknown compiler may rewrite the hash around them.
   */
  boolean poseIsKnown() {
    return gpu != null || !takesSine;
  }

  /** Whether the poses that are tried have the device's own sine, or need none. */
  boolean sineIsKnown() {
    return gpu != null || sines != null || !takesSine;
  }

  /** The right shader's vertices under other hashes. */
  RandomPoses randomPoses() {
    randomPoses = randomPoses == null ? new RandomPoses(geometry) : randomPoses;
    return randomPoses;
  }

  /** How many poses the right shader has on all the devices that were tried. */
  int poseCount() {
    return legal.values().stream().mapToInt(Set::size).sum();
  }

  /** Whether the sample pixels rule out one of them. */
  boolean rulesOutAPose() {
    return plausible.size() < poseCount();
  }

  /** Whether the right shader gives these very vertices on the same devices. */
  boolean isLegal(Pose pose) {
    return legal.getOrDefault(pose.gpus(), Set.of()).contains(pose.vertices().digest());
  }

  boolean triedEveryOrder() {
    return poses.isComplete() && fits.isComplete();
  }

  /** The tightest fit of the right shader. */
  Optional<Comparison> tightestFit() {
    List<Tolerance> all = new ArrayList<>(tolerances);
    all.add(new Tolerance(Level.SPECIFICATION, precision));
    return fits.tightest(plausible, right.observed(), all, Orders.LIMIT);
  }

  /** The capture against the right frame that comes closest to it. */
  Comparison closest(Level level) {
    closest = closest == null ? Closest.to(right, poses, positions, samples) : closest;
    return new Comparison(closest, right.observed(), new Tolerance(level, precision));
  }

  /** The same at the loosest tolerance that this device could need. */
  Comparison closestToBlame() {
    return closest(mustBeExact() ? Level.EXACT : Level.SPECIFICATION);
  }

  /** The capture against the frame of the given vertices. */
  Comparison atGivenVertices() {
    Comparison near = closest(Level.SPECIFICATION);
    Reference given = near.reference().with(near.reference().pose().at(positions));
    return new Comparison(given, near.observed(), near.tolerance());
  }
}
