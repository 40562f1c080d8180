package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Fragments;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.plain.BoundTexture;
import java.util.Arrays;

/** The shade stage: {@link Shading} in vector loops, or a user's stage a fragment at a time. */
final class Shader implements Fragment {
  private final Profile profile;
  private final Batch batch;
  private final Fragments band;
  private final int frameHeight;
  private final float[] sampled = new float[Sampler.ROOM];

  /** The fragment that a user's stage is looking at. */
  private int index;

  private MipChain texture;
  private float[] tint;

  Shader(Profile profile, Batch batch, Fragments band, int frameHeight) {
    this.profile = profile;
    this.batch = batch;
    this.band = band;
    this.frameHeight = frameHeight;
  }

  /** Shades the filtered texels in the channels. Where colour varies, the tint is white. */
  void runBuiltIn(DrawState state, float[] tint, boolean oneColor) {
    float[][] channels = batch.channels;
    float[] alpha = channels[Batch.ALPHA];
    batch.normalized = oneColor && state.staysInRange;
    for (int c = 0; c <= Batch.ALPHA; c++) {
      batch.normalized &= DrawState.isUnit(tint[c]);
      if (!oneColor) {
        multiply(channels[c], 1, batch.varyings[Slots.RED - Slots.U + c], 1, batch.size);
      }
    }
    scale(alpha, tint[Batch.ALPHA], 1, batch.size);
    if (state.shading.premultipliedTexture()) {
      alpha = batch.varyings[Slots.ALPHA - Slots.U];
      if (oneColor) {
        Arrays.fill(alpha, 0, batch.size, tint[Batch.ALPHA]);
      }
    }
    Rgba light = state.shading.light();
    for (int c = 0; c < Batch.ALPHA; c++) {
      float lit = c == 0 ? light.r() : c == 1 ? light.g() : light.b();
      if (state.shading.srgbOutput()) {
        encode(channels[c], tint[c], lit, state.shading.premultiplies() ? alpha : null);
      } else if (state.shading.premultiplies()) {
        multiply(channels[c], tint[c], alpha, lit, batch.size);
      } else {
        scale(channels[c], tint[c], lit, batch.size);
      }
    }
  }

  private void encode(float[] values, float tint, float light, float[] alpha) {
    for (int i = 0; i < batch.size; i++) {
      values[i] =
          Srgb.encodeInShader(values[i] * tint * light, profile.arithmetic())
              * (alpha == null ? 1 : alpha[i]);
    }
  }

  private static void scale(float[] values, float first, float last, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = values[i] * first * last;
    }
  }

  private static void multiply(float[] values, float first, float[] by, float last, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = values[i] * first * by[i] * last;
    }
  }

  /** Fills the channels by a user's stage. The tint is null where colour varies. */
  void runCustom(DrawState state, float[] tint) {
    this.tint = tint;
    texture = state.chain;
    batch.normalized = false;
    int triangles = batch.triangles;
    batch.size = 0;
    batch.triangles = 0;
    index = 0;
    // The batch closes up over what is discarded.
    for (int t = 0; t < triangles; t++) {
      int start = batch.size;
      for (; index < batch.ends[t]; index++) {
        Rgba shaded = state.stage.shade(this, profile.arithmetic());
        if (shaded != Batch.DISCARDED) {
          batch.fragments[batch.size] = batch.fragments[index];
          batch.set(batch.size++, shaded.r(), shaded.g(), shaded.b(), shaded.a());
        }
      }
      if (batch.size > start) {
        batch.ends[batch.triangles++] = batch.size;
      }
    }
  }

  @Override
  public int x() {
    return batch.fragments[index] >>> Fragments.PIXEL_BITS & (1 << band.rowShift) - 1;
  }

  @Override
  public int y() {
    int row = batch.fragments[index] >>> Fragments.PIXEL_BITS >> band.rowShift;
    return profile.viewport().pictureRow(band.bandY + row, frameHeight);
  }

  @Override
  public float u() {
    return varying(Slots.U);
  }

  @Override
  public float v() {
    return varying(Slots.V);
  }

  @Override
  public Rgba color() {
    return new Rgba(
        varying(Slots.RED), varying(Slots.GREEN), varying(Slots.BLUE), varying(Slots.ALPHA));
  }

  @Override
  public Rgba sample(float u, float v) {
    profile.sampler().sample(texture, u, v, batch.lods[index], sampled);
    return new Rgba(sampled[0], sampled[1], sampled[2], sampled[3]);
  }

  @Override
  public Rgba sample(Texture second, float u, float v) {
    return profile.sampler().sample(new BoundTexture(second, ColorSpace.GAMMA), u, v);
  }

  @Override
  public float time() {
    return band.time;
  }

  private float varying(int slot) {
    boolean varies = slot < Slots.RED || tint == null;
    return varies ? batch.varyings[slot - Slots.U][index] : tint[slot - Slots.RED];
  }
}
