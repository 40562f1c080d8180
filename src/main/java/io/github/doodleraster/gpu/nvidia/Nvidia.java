package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Feature;
import io.github.doodleraster.gpu.rules.Profile;
import java.util.Set;

/** NVIDIA's driver on the GH100 chip of the H100 and H200. */
public final class Nvidia {
  private Nvidia() {}

  public static Profile profile() {
    NvidiaSampler sampler = new NvidiaSampler();
    NvidiaBlender blender = new NvidiaBlender();
    return new Profile(
            "nvidia",
            new NvidiaArithmetic(Api.OPENGL),
            new NvidiaViewport(Api.OPENGL),
            new NvidiaKernels(new NvidiaInterpolator(), sampler, blender),
            new NvidiaBlitter(sampler, blender),
            Set.of(Feature.NPOT_MIPMAPS, Feature.SRGB_MIPMAPS),
            null)
        .withVulkan(new NvidiaArithmetic.Vulkan(), new NvidiaViewport(Api.VULKAN));
  }
}
