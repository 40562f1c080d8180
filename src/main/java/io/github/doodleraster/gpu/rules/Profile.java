package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;

/**
 * All that differs between devices, a stage at a time.
 *
 * @param name the name on the command line
 * @param arithmetic how shaders compute
 * @param viewport how clip space becomes window space
 * @param kernels the rules for fragments, and the loops that apply them
 * @param vulkan the same device through Vulkan; null if this is it, or there is none
 */
public record Profile(
    String name, Arithmetic arithmetic, Viewport viewport, Kernels kernels, Profile vulkan)
    implements Gpu {

  /** The rules behind a public profile. */
  public static Profile of(Gpu gpu) {
    return (Profile) Require.present("gpu", gpu);
  }

  /** How attributes vary over a triangle. */
  public Interpolator interpolator() {
    return kernels.interpolator;
  }

  /** How textures are read. */
  public Sampler sampler() {
    return kernels.sampler;
  }

  /** How fragments are written. */
  public Blender blender() {
    return kernels.blender;
  }

  @Override
  public String toString() {
    return api() == Api.VULKAN ? name + " through Vulkan" : name;
  }
}
