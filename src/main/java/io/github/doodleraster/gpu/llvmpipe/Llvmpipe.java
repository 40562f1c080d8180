package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Feature;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import java.util.Set;

/**
 * Mesa's llvmpipe, and through Vulkan its lavapipe, on x86-64 with AVX2 and FMA, drawing into a
 * target with no depth buffer.
 */
public final class Llvmpipe {
  private Llvmpipe() {}

  /** The rules of Mesa 22.3 to 23.1. */
  public static Profile profile22() {
    return profile("llvmpipe-22", false, false);
  }

  /** The rules of Mesa 23.2 to 25.3, which add a guard band and rectangles. */
  public static Profile profile23() {
    return profile("llvmpipe-23", true, false);
  }

  /** The rules of Mesa 26, which rounds 8-bit products better. */
  public static Profile profile26() {
    return profile("llvmpipe-26", true, true);
  }

  private static Profile profile(String name, boolean fastPaths, boolean roundsExactly) {
    Sampler sampler = new LlvmpipeSampler(roundsExactly);
    Blender blender = new LlvmpipeBlender(roundsExactly);
    Kernels kernels =
        new LlvmpipeKernels(new LlvmpipeInterpolator(), sampler, blender, roundsExactly);
    Arithmetic compiled =
        fastPaths ? new LlvmpipeArithmetic(Api.VULKAN) : new LlvmpipeArithmetic.Lavapipe22();
    return new Profile(
            name,
            fastPaths ? new LlvmpipeArithmetic.Later() : new LlvmpipeArithmetic(Api.OPENGL),
            new LlvmpipeViewport(fastPaths, Api.OPENGL),
            kernels,
            new LlvmpipeBlitter(sampler, blender),
            Set.of(Feature.MULTISAMPLED_SCISSOR),
            null)
        .withVulkan(compiled, new LlvmpipeViewport(fastPaths, Api.VULKAN));
  }
}
