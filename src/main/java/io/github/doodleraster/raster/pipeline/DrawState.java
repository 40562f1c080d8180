package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.raster.Draw;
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

  public final Draw draw;
  final BlendFactors blend;
  final ColorSpace targetSpace;

  /** The stage if it has loops of its own; otherwise null. */
  final ArrayStage loops;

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
    this.draw = draw;
    texture = new BoundTexture(draw.texture().on(profile), targetSpace);
    chain = texture.chain(profile);

    blend = draw.blendFactors();
    loops = draw.fragmentStage() instanceof ArrayStage stage ? stage : null;
    levelGrids = loops != null && chain.needsLod() ? levelGrids(uploads) : null;
    skipsTransparent =
        grid != null
            && Blender.ignoresTransparent(
                blend, loops.blackensTransparent(!grid.colorsTransparent));
    opaqueHides = skipsTransparent && Blender.opaqueReplaces(blend);
    needsCoordinates = grid == null || !profile.sampler().hasByteFractions(texture);
    blendsBytes = profile.blender().blendsBytes(targetSpace);
    boolean direct = skipsTransparent && texture.colorSpace() == targetSpace;
    keepsTexels = direct && loops.keepsTexels();
    staysInRange = direct && loops.staysInRange();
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

  /** Only an {@link ArrayStage} is known to sample once, at the fragment's own u and v. */
  public static boolean wantsGrid(Draw draw) {
    return draw.fragmentStage() instanceof ArrayStage && !BoundTexture.needsLod(draw.texture());
  }

  /** Whether this state serves another draw of the frame, so that their fragments share batches. */
  public boolean serves(Draw other, TexelGrid itsGrid) {
    return grid != null
        && grid == itsGrid
        && texture.filter() == other.texture().filter()
        && texture.texture().isSrgb(targetSpace) == other.texture().isSrgb(targetSpace)
        && blend.equals(other.blendFactors())
        && draw.scissor() == other.scissor()
        && loops.equals(other.fragmentStage());
  }
}
