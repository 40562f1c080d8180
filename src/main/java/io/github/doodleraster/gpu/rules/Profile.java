package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import java.util.Optional;
import java.util.Set;

/**
 * All that differs between devices, a stage at a time.
 *
 * @param name the name on the command line
 * @param arithmetic how shaders compute
 * @param viewport how clip space becomes window space
 * @param kernels the rules for fragments, and the loops that apply them
 * @param blitter how mipmaps are made and samples resolved
 * @param inexact the states in which the rules only come close to the device, or were never run
 * @param vulkan the same device through Vulkan; null if this is it, or there is none
 */
public record Profile(
    String name,
    Arithmetic arithmetic,
    Viewport viewport,
    Kernels kernels,
    Blitter blitter,
    Set<Feature> inexact,
    Profile vulkan)
    implements Gpu {

  /** The rules behind a public profile. */
  public static Profile of(Gpu gpu) {
    return (Profile) Require.present("gpu", gpu);
  }

  /** This device, which is another through Vulkan in its shaders and viewport alone. */
  public Profile withVulkan(Arithmetic itsArithmetic, Viewport itsViewport) {
    // No feature was run through Vulkan, where the application makes the mipmaps.
    Profile other =
        new Profile(
            name, itsArithmetic, itsViewport, kernels, blitter, Set.of(Feature.values()), null);
    return new Profile(name, arithmetic, viewport, kernels, blitter, inexact, other);
  }

  /** This device where the target has a depth buffer, if it then draws in another way. */
  public Optional<Gpu> withDepthBuffer() {
    return viewport
        .withDepthBuffer()
        .map(other -> new Profile(name, arithmetic, other, kernels, blitter, inexact, vulkan));
  }

  /** This device with shaders that compute in another way. */
  public Profile with(Arithmetic other) {
    return new Profile(name, other, viewport, kernels, blitter, inexact, vulkan);
  }

  public Interpolator interpolator() {
    return kernels.interpolator;
  }

  public Sampler sampler() {
    return kernels.sampler;
  }

  public Blender blender() {
    return kernels.blender;
  }

  @Override
  public String toString() {
    return api() == Api.VULKAN ? name + " through Vulkan" : name;
  }
}
