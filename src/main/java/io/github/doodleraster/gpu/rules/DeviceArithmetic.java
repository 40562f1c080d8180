package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Api;
import java.util.EnumSet;
import java.util.Set;

/** What the real devices' compilers share: all powers and logarithms go through base 2. */
public abstract class DeviceArithmetic extends FloatArithmetic {
  protected DeviceArithmetic(Api api) {
    super(api);
  }

  /** Through Vulkan only the sine was run. */
  @Override
  public Set<SpecialFunction> inexact() {
    return api() == Api.VULKAN ? EnumSet.complementOf(EnumSet.of(SpecialFunction.SIN)) : Set.of();
  }

  @Override
  public float exp(float x) {
    return exp2(x * 1.44269504f);
  }

  @Override
  public float log(float x) {
    return log2(x) * 0.693147181f;
  }

  @Override
  public float pow(float x, float y) {
    return exp2(log2(x) * y);
  }
}
