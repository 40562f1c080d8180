package io.github.doodleraster.raster.stage;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Texture;

/** Another fragment as it is, for a subclass to change one thing about. */
public abstract class ForwardingFragment implements Fragment {
  private final Fragment fragment;

  protected ForwardingFragment(Fragment fragment) {
    this.fragment = fragment;
  }

  @Override
  public int x() {
    return fragment.x();
  }

  @Override
  public int y() {
    return fragment.y();
  }

  @Override
  public float u() {
    return fragment.u();
  }

  @Override
  public float v() {
    return fragment.v();
  }

  @Override
  public Rgba color() {
    return fragment.color();
  }

  @Override
  public float time() {
    return fragment.time();
  }

  @Override
  public Rgba sample(float u, float v) {
    return fragment.sample(u, v);
  }

  @Override
  public Rgba sample(Texture texture, float u, float v) {
    return fragment.sample(texture, u, v);
  }

  @Override
  public float varying(int index) {
    return fragment.varying(index);
  }

  @Override
  public float dFdx(float value) {
    return fragment.dFdx(value);
  }

  @Override
  public float dFdy(float value) {
    return fragment.dFdy(value);
  }

  @Override
  public Rgba discard() {
    return fragment.discard();
  }
}
