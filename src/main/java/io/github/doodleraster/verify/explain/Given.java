package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the user gave about a capture. What was not given is null.
 *
 * @param list the draws
 * @param scene the scene that they come from
 * @param gpu the device that drew the capture
 * @param positions its clip positions
 * @param sine its own sine
 * @param loosest the loosest bounds that it may need
 * @param anyPose whether any pose is accepted that the vertex stages can draw
 * @param waves what those stages take
 */
public record Given(
    DrawList list,
    Scene scene,
    Gpu gpu,
    float[] positions,
    Evaluation.Sine sine,
    Tolerance loosest,
    boolean anyPose,
    Poses.Waves waves) {
  /** The same about another scene. */
  public Given with(Scene other) {
    DrawList its = other.drawList();
    return new Given(its, other, gpu, positions, sine, loosest, anyPose, Poses.wavesOf(its));
  }

  /** The same at another time. */
  public Given at(float time) {
    return new Given(
        list.withTime(time),
        scene == null ? null : scene.withTime(time),
        gpu,
        positions,
        sine,
        loosest,
        anyPose,
        waves);
  }

  /**
   * What the user calls some draws: the places of their sprites in the scene's list, if there is a
   * scene.
   */
  public List<Integer> numbersOf(Collection<Integer> draws) {
    int[] sprites = scene == null ? null : Hypothesis.spriteNumbers(scene);
    return draws.stream().map(draw -> scene == null ? draw : sprites[draw]).toList();
  }

  /**
   * Whether a right port must have one of the poses that are listed. Given sines do not ensure
   * that, since an unknown compiler may rewrite the hash around them.
   */
  public boolean knowsPose() {
    return gpu != null || waves == Poses.Waves.NONE;
  }

  /** Whether the poses that are listed have the device's own sine, or need none. */
  public boolean knowsSine() {
    return knowsPose() || sine != null && waves == Poses.Waves.SINES;
  }

  /** Whether every byte is asked for: a device was named whose profile is exact for the scene. */
  public boolean expectsExact() {
    return gpu != null && !anyPose && Renderer.of(gpu).isExact(list);
  }

  /** Whether a match needs another profile than the named one. */
  public boolean isOtherDevice(Comparison match) {
    List<Gpu> gpus =
        match.tolerance().isExact()
            ? List.of(match.reference().gpu())
            : match.reference().pose().gpus();
    return gpu != null && gpus.stream().noneMatch(one -> one.name().equals(gpu.name()));
  }

  /** Every profile, the named one first, through the API that the capture was drawn with. */
  public List<Gpu> gpus() {
    List<Gpu> all = new ArrayList<>(Gpu.all());
    if (gpu != null) {
      all.removeIf(it -> it.name().equals(gpu.name()));
      all.add(0, gpu);
    }
    boolean hasVulkansZ =
        positions != null && gpu != Gpu.IEEE && zError(Api.VULKAN) < zError(Api.OPENGL);
    return hasVulkansZ || all.get(0).api() == Api.VULKAN ? Poses.throughVulkan(all) : all;
  }

  /** How far the given z are from those of a clip space. */
  private double zError(Api api) {
    Vertices expected = Evaluation.IEEE.withApi(api).run(new Geometry(list));
    return IntStream.range(0, expected.count())
        .mapToDouble(i -> Math.abs(expected.get(i, Slots.Z) - positions[4 * i + Slots.Z]))
        .filter(Double::isFinite)
        .sum();
  }
}
