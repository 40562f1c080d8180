package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.gpu.rules.Feature;
import io.github.doodleraster.gpu.rules.FloatArithmetic;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.Profile;
import java.util.Set;

/** NVIDIA's driver on the GH100 chip of the H100 and H200. */
public final class Nvidia {
  private Nvidia() {}

  /** The rules. */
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
        .withVulkan(new VulkanArithmetic(), new NvidiaViewport(Api.VULKAN));
  }

  /** Fused multiply-adds, and the special function unit's sine and reciprocal. */
  private static class NvidiaArithmetic extends FloatArithmetic {
    NvidiaArithmetic(Api api) {
      super(api);
    }

    @Override
    public float sin(float x) {
      return SpecialFunctionUnit.sin(x);
    }

    @Override
    public float cos(float x) {
      return SpecialFunctionUnit.cos(x);
    }

    @Override
    public float div(float a, float b) {
      return a * SpecialFunctionUnit.reciprocal(b);
    }

    @Override
    public float mad(float a, float b, float c) {
      return Fma.of(a, b, c);
    }

    @Override
    public float dot(float ax, float ay, float bx, float by) {
      return Fma.of(ay, by, ax * bx);
    }

    @Override
    public float dot(float ax, float ay, float az, float bx, float by, float bz) {
      return Fma.of(az, bz, Fma.of(ay, by, ax * bx));
    }

    @Override
    protected float row(float m0, float m1, float m2, float m3, Position p) {
      return Fma.of(m3, p.w, Fma.of(m2, p.z, Fma.of(m0, p.x, m1 * p.y)));
    }
  }

  /** From SPIR-V, the compiler starts a dot product with y. */
  private static final class VulkanArithmetic extends NvidiaArithmetic {
    VulkanArithmetic() {
      super(Api.VULKAN);
    }

    @Override
    public float dot(float ax, float ay, float az, float bx, float by, float bz) {
      return Fma.of(az, bz, Fma.of(ax, bx, ay * by));
    }
  }
}
