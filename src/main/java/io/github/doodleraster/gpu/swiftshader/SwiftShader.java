package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.Profile;

/**
 * SwiftShader as Chromium builds it for x86-64: 4 sub-pixel bits, filtering in float, and nothing
 * fused. The rules and their constants were read from google/swiftshader at 7868bf37.
 */
public final class SwiftShader {
  private SwiftShader() {}

  /** The rules. OpenGL reaches SwiftShader through ANGLE, as WebGL does. */
  public static Profile profile() {
    return profile(Api.OPENGL, profile(Api.VULKAN, null));
  }

  private static Profile profile(Api api, Profile vulkan) {
    Kernels kernels =
        new Kernels(
            new SwiftShaderInterpolator(), new SwiftShaderSampler(), new SwiftShaderBlender());
    return new Profile(
        "swiftshader",
        new SwiftShaderArithmetic(api),
        new SwiftShaderViewport(api),
        kernels,
        vulkan);
  }
}
