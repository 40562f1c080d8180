package io.github.doodleraster.raster.plain;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Texture;
import java.util.List;
import java.util.Objects;

/**
 * Runs a fragment stage on one pixel of a triangle after another, and is the fragment that it sees.
 * It is for one thread.
 */
public class Invocation implements Fragment {
  /** Is told of each sample that a stage takes. */
  public interface Listener {
    /** The level of detail is 0 where the texture has no use for one. */
    void sampled(MipChain texture, float u, float v, float lod, Rgba color);
  }

  private final Profile profile;
  protected final Arithmetic arithmetic;
  private final int frameHeight;
  private final float[] sampled = new float[Sampler.ROOM];
  private final Quad quad;

  /** Null as a rule. */
  public Listener listener;

  // The triangle in hand.
  private Draw draw;
  private FragmentStage stage;
  private MipChain texture;
  private float time;
  private float[] planes;
  private int at;

  // The pixel in hand, in the window.
  private int x;
  private int y;
  private float u;
  private float v;
  private float red;
  private float green;
  private float blue;
  private float alpha;

  /** How many times this run has asked about its quad. */
  int questions;

  protected boolean isDiscarded;

  /** An invocation for frames of one height. */
  public Invocation(Profile profile, int frameHeight) {
    this(profile, profile.arithmetic(), frameHeight);
  }

  /** The same with an arithmetic that gives the profile's results. */
  protected Invocation(Profile profile, Arithmetic arithmetic, int frameHeight) {
    this(profile, arithmetic, frameHeight, new Quad());
  }

  private Invocation(Profile profile, Arithmetic arithmetic, int frameHeight, Quad quad) {
    this.arithmetic = arithmetic;
    this.profile = profile;
    this.frameHeight = frameHeight;
    this.quad = quad;
  }

  /** Starts on a triangle that has all of its planes, from {@code at}. */
  public void begin(Draw draw, MipChain texture, float time, float[] planes, int at) {
    this.draw = draw;
    stage = draw.fragmentStage();
    this.texture = texture;
    this.time = time;
    this.planes = planes;
    this.at = at;
    quad.forget();
  }

  /** An invocation for the other pixels of this one's quads. */
  Invocation newHelper() {
    return new Invocation(profile, arithmetic, frameHeight, quad);
  }

  /** Takes on another invocation's triangle. */
  void follow(Invocation other) {
    draw = other.draw;
    stage = other.stage;
    texture = other.texture;
    time = other.time;
    planes = other.planes;
    at = other.at;
  }

  /** The colour of a window pixel, or null if it is discarded. */
  public Rgba interpolateAndShade(int windowX, int windowY) {
    x = windowX;
    y = windowY;
    setColor(
        interpolate(Slots.RED),
        interpolate(Slots.GREEN),
        interpolate(Slots.BLUE),
        interpolate(Slots.ALPHA));
    return shade(interpolate(Slots.U), interpolate(Slots.V));
  }

  /** A varying at the pixel in hand. */
  protected final float interpolate(int slot) {
    return profile.interpolator().varying(planes, at, slot, x(), windowY());
  }

  /** Sets the interpolated vertex colour. */
  public final void setColor(float r, float g, float b, float a) {
    red = r;
    green = g;
    blue = b;
    alpha = a;
  }

  /** The colour at a uv, or null if it is discarded. */
  public final Rgba shade(float u, float v) {
    startRun(u, v);
    Rgba color = stage.shade(this, arithmetic);
    return isDiscarded ? null : Objects.requireNonNull(color);
  }

  /** Makes ready to run the stage at a uv. */
  protected final void startRun(float u, float v) {
    this.u = u;
    this.v = v;
    questions = 0;
    isDiscarded = false;
  }

  /** The pixel's row in the window. */
  protected int windowY() {
    return y;
  }

  @Override
  public int x() {
    return x;
  }

  @Override
  public int y() {
    return profile.viewport().pictureRow(windowY(), frameHeight);
  }

  @Override
  public float u() {
    return u;
  }

  @Override
  public float v() {
    return v;
  }

  @Override
  public Rgba color() {
    return new Rgba(red, green, blue, alpha);
  }

  @Override
  public float time() {
    return time;
  }

  @Override
  public float varying(int index) {
    return interpolate(slotOf(draw, index));
  }

  /** The slot of one of a draw's own varyings, which it must have. */
  public static int slotOf(Draw draw, int index) {
    if (index < 0 || index >= draw.varyings()) {
      throw Require.refusal(
          "a varying's index", "below the " + draw.varyings() + " of withVaryings", index);
    }
    return Slots.OWN + index;
  }

  @Override
  public float dFdx(float value) {
    float[] values = quad.gather(this, value, 0);
    int left = profile.interpolator().hasFineDerivatives() ? 2 * (windowY() & 1) : 0;
    return values[left + 1] - values[left];
  }

  @Override
  public float dFdy(float value) {
    float[] values = quad.gather(this, value, 0);
    int first = profile.interpolator().hasFineDerivatives() ? x() & 1 : 0;
    return values[first + 2] - values[first];
  }

  @Override
  public Rgba sample(float u, float v) {
    readOwn(u, v, sampled);
    return new Rgba(sampled[0], sampled[1], sampled[2], sampled[3]);
  }

  /** Samples the draw's texture into the start of an array. */
  protected final void readOwn(float u, float v, float[] rgba) {
    read(texture, u, v, texture.needsLod() ? lod(quad.gather(this, u, v)) : 0, rgba);
  }

  /** The four pixels of a quad share the level of detail of the first. */
  private float lod(float[] uv) {
    return profile
        .sampler()
        .lod(texture.magnified(), uv[1] - uv[0], uv[5] - uv[4], uv[2] - uv[0], uv[6] - uv[4]);
  }

  @Override
  public Rgba sample(Texture second, float u, float v) {
    read(new MipChain(second.on(profile).bind(ColorSpace.GAMMA), List.of()), u, v, 0, sampled);
    return new Rgba(sampled[0], sampled[1], sampled[2], sampled[3]);
  }

  private void read(MipChain chain, float u, float v, float lod, float[] rgba) {
    profile.sampler().sample(chain, u, v, lod, rgba);
    if (listener != null) {
      listener.sampled(chain, u, v, lod, new Rgba(rgba[0], rgba[1], rgba[2], rgba[3]));
    }
  }

  @Override
  public Rgba discard() {
    isDiscarded = true;
    return Rgba.TRANSPARENT;
  }
}
