package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import java.util.Set;

/**
 * SwiftShader as Chromium builds it for x86-64: 4 sub-pixel bits, filtering in float, and nothing
 * fused. The rules and their constants were read from google/swiftshader at 7868bf37.
 */
public final class SwiftShader {
  private SwiftShader() {}

  /** The rules. OpenGL reaches SwiftShader through ANGLE, as WebGL does. */
  public static Profile profile() {
    Sampler sampler = new SwiftShaderSampler();
    SwiftShaderBlender blender = new SwiftShaderBlender();
    return new Profile(
            "swiftshader",
            new SwiftShaderArithmetic(Api.OPENGL),
            new SwiftShaderViewport(Api.OPENGL),
            new SwiftShaderKernels(new SwiftShaderInterpolator(), sampler, blender),
            new SwiftShaderBlitter(sampler, blender),
            Set.of(),
            null)
        .withVulkan(new SwiftShaderArithmetic(Api.VULKAN), new SwiftShaderViewport(Api.VULKAN));
  }
}
