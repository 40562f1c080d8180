package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.plain.BoundTexture;

/** What a draw's state decides about each stage. Consecutive draws that are alike share one. */
public final class DrawState {
  public final BoundTexture texture;

  /** Null if samples cannot be found ahead of shading, or the texture is too large. */
  public final TexelGrid grid;

  /** Whether a sample of alpha 0 leaves its pixel as it is, so that it can be dropped. */
  public final boolean skipsTransparent;

  final FragmentStage stage;
  final Blend blend;

  /** The stage if it is the built-in one, which has loops of its own; otherwise null. */
  final Shading shading;

  /** Whether sampling needs u and v again, since what was located is not enough. */
  final boolean needsCoordinates;

  /** Whether the blender rounds away the last bits of a shaded colour. */
  final boolean blendsBytes;

  /** Whether the light is white, and whether it keeps colours within 0..1. */
  final boolean unlit;

  final boolean dimmed;

  /** The state of a draw. The grid is that of its texture, if {@link #wantsGrid} and it has one. */
  public DrawState(Draw draw, TexelGrid grid, Profile profile, ColorSpace space) {
    this.grid = grid;
    texture = new BoundTexture(draw.texture(), space);
    stage = draw.fragmentStage();
    blend = draw.blend();
    shading = stage instanceof Shading builtIn ? builtIn : null;
    skipsTransparent = shading != null && (shading.premultiplies() || blend == Blend.STRAIGHT);
    needsCoordinates = grid == null || !profile.sampler().hasByteFractions(texture);
    blendsBytes = profile.blender().blendsBytes(space);
    Rgba light = shading == null ? Rgba.WHITE : shading.light();
    unlit = sameLight(light, Rgba.WHITE);
    dimmed = isUnit(light.r()) && isUnit(light.g()) && isUnit(light.b());
  }

  /** Only the built-in stage is known to sample once, at the fragment's own u and v. */
  public static boolean wantsGrid(Draw draw) {
    return draw.fragmentStage() instanceof Shading;
  }

  /** Whether this state serves another draw of the frame, so that their fragments share batches. */
  public boolean serves(Draw draw, TexelGrid itsGrid) {
    return grid != null
        && grid == itsGrid
        && texture.filter() == draw.texture().filter()
        && blend == draw.blend()
        && draw.fragmentStage() instanceof Shading other
        && shading.premultiplies() == other.premultiplies()
        && sameLight(shading.light(), other.light());
  }

  private static boolean sameLight(Rgba p, Rgba q) {
    return p.r() == q.r() && p.g() == q.g() && p.b() == q.b();
  }

  static boolean isUnit(float value) {
    return value >= 0 && value <= 1;
  }
}
