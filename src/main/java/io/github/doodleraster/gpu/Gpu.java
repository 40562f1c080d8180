package io.github.doodleraster.gpu;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.ieee.Ieee;
import io.github.doodleraster.gpu.llvmpipe.Llvmpipe;
import io.github.doodleraster.gpu.nvidia.Nvidia;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.swiftshader.SwiftShader;
import java.util.List;

/** A profile: the way in which one kind of device computes, from its sine to its blending. */
public sealed interface Gpu permits Profile {
  /** The portable reference, and the default. Its frames never change. */
  Gpu IEEE = Ieee.profile();

  /** NVIDIA's OpenGL driver, as measured on an H100. */
  Gpu NVIDIA = Nvidia.profile();

  /** Mesa's software renderer, in releases 22.3 to 23.1. */
  Gpu LLVMPIPE_22 = Llvmpipe.profile22();

  /** Mesa's software renderer, in releases 23.2 to 25.3. */
  Gpu LLVMPIPE_23 = Llvmpipe.profile23();

  /** Mesa's software renderer, in releases 26.0 to 26.2. */
  Gpu LLVMPIPE_26 = Llvmpipe.profile26();

  /** The software renderer of headless Chrome, as Chromium builds it for x86-64. */
  Gpu SWIFTSHADER = SwiftShader.profile();

  /** Every profile, through OpenGL. Later releases may add to it. */
  static List<Gpu> all() {
    return List.of(IEEE, NVIDIA, LLVMPIPE_22, LLVMPIPE_23, LLVMPIPE_26, SWIFTSHADER);
  }

  /**
   * The profile of this name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  static Gpu named(String name) {
    Require.present("name", name);
    for (Gpu gpu : all()) {
      if (gpu.name().equalsIgnoreCase(name)) {
        return gpu;
      }
    }
    throw Require.refusal("gpu", "one of " + all(), '"' + name + '"');
  }

  /** The name on the command line, such as {@code llvmpipe-22}. */
  String name();

  /** How this device's shaders compute. */
  Arithmetic arithmetic();

  /** The API through which this profile draws. */
  default Api api() {
    return Profile.of(this).viewport().api();
  }

  /**
   * The same device through an API: {@code Gpu.LLVMPIPE_22.withApi(Api.VULKAN)} is lavapipe.
   *
   * @throws IllegalArgumentException for {@link #IEEE} through Vulkan, since it has one definition
   */
  default Gpu withApi(Api api) {
    if (Require.present("api", api) == api()) {
      return this;
    }
    Gpu other = api == Api.VULKAN ? Profile.of(this).vulkan() : named(name());
    if (other == null) {
      throw Require.refusal("the gpu for Vulkan", "a real device", name());
    }
    return other;
  }
}
