package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.plain.BoundTexture;

/** What a draw's state decides about each stage. Consecutive draws that are alike share one. */
public final class DrawState {
  public final BoundTexture texture;
  public final MipChain chain;

  /** Null if samples cannot be found ahead of shading, or the texture is too large. */
  public final TexelGrid grid;

  /** In place of that, one for each level, if the texture has levels and each has a grid. */
  final TexelGrid[] levelGrids;

  /** Whether a sample of alpha 0 leaves its pixel as it is, so that it can be dropped. */
  public final boolean skipsTransparent;

  /** Whether, besides, a fragment of alpha 1 replaces its pixel. */
  final boolean opaqueHides;

  final FragmentStage stage;
  final BlendFactors blend;
  final ColorSpace targetSpace;

  /** The stage if it is the built-in one, which has loops of its own; otherwise null. */
  final Shading shading;

  /** Whether sampling needs u and v again, since what was located is not enough. */
  final boolean needsCoordinates;

  /** Whether the blender rounds away the last bits of a shaded colour. */
  final boolean blendsBytes;

  /** Whether an opaque texel under a white colour is stored as it is. */
  final boolean keepsTexels;

  /**
   * Whether a colour within 0..1 is shaded to one within 0..1, and if premultiplied within its
   * alpha.
   */
  final boolean staysInRange;

  /** The state of a draw. The grid is that of its texture, if {@link #wantsGrid} and it has one. */
  public DrawState(Draw draw, TexelGrid grid, Uploads uploads, Profile profile, Target target) {
    this.grid = grid;
    targetSpace = target.colorSpace();
    texture = new BoundTexture(draw.texture(), targetSpace);
    chain = texture.chain(profile);
    levelGrids = chain.needsLod() ? levelGrids(uploads) : null;
    stage = draw.fragmentStage();
    blend = draw.blendFactors();
    shading = stage instanceof Shading builtIn ? builtIn : null;
    skipsTransparent =
        grid != null
            && Blender.ignoresTransparent(
                blend,
                shading.premultipliedTexture() ? !grid.colorsTransparent : shading.premultiplies());
    opaqueHides = skipsTransparent && Blender.opaqueReplaces(blend);
    needsCoordinates = grid == null || !profile.sampler().hasByteFractions(texture);
    blendsBytes = profile.blender().blendsBytes(targetSpace);
    boolean direct =
        skipsTransparent && !shading.srgbOutput() && texture.colorSpace() == targetSpace;
    Rgba light = direct ? shading.light() : Rgba.WHITE;
    keepsTexels = direct && sameLight(light, Rgba.WHITE);
    staysInRange =
        direct
            && !shading.premultipliedTexture()
            && isUnit(light.r())
            && isUnit(light.g())
            && isUnit(light.b());
  }

  private TexelGrid[] levelGrids(Uploads uploads) {
    TexelGrid[] all = new TexelGrid[chain.levels().size()];
    for (int level = 0; level < all.length; level++) {
      all[level] = uploads.grid(((BoundTexture) chain.get(level)).texture());
      if (all[level] == null) {
        return null;
      }
    }
    return all;
  }

  /** Only the built-in stage is known to sample once, at the fragment's own u and v. */
  public static boolean wantsGrid(Draw draw) {
    return draw.fragmentStage() instanceof Shading && !BoundTexture.needsLod(draw.texture());
  }

  /** Whether this state serves another draw of the frame, so that their fragments share batches. */
  public boolean serves(Draw draw, TexelGrid itsGrid) {
    return grid != null
        && grid == itsGrid
        && texture.filter() == draw.texture().filter()
        && texture.texture().isSrgb(targetSpace) == draw.texture().isSrgb(targetSpace)
        && blend.equals(draw.blendFactors())
        && draw.fragmentStage() instanceof Shading other
        && shading.premultiplies() == other.premultiplies()
        && shading.premultipliedTexture() == other.premultipliedTexture()
        && shading.srgbOutput() == other.srgbOutput()
        && sameLight(shading.light(), other.light());
  }

  private static boolean sameLight(Rgba p, Rgba q) {
    return p.r() == q.r() && p.g() == q.g() && p.b() == q.b();
  }

  static boolean isUnit(float value) {
    return value >= 0 && value <= 1;
  }
}
