package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Texture;
import java.util.List;

/** What a draw's state decides about each stage. Consecutive draws that are alike share one. */
public final class DrawState {
  public final TexelSource texture;
  public final MipChain chain;

  /**
   * That of the first level. Null if samples cannot be found ahead of shading, or the texture is
   * too large.
   */
  public final TexelGrid grid;

  /** The same grid for a stage that has no loops, which samples it as it runs. */
  final TexelGrid stageGrid;

  /** One for each level, if the texture has levels and each has a grid. */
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

  /** The state of a draw, given the grid of its texture if that has one. */
  public DrawState(Draw draw, TexelGrid itsGrid, Uploads uploads, Profile profile, Target target) {
    targetSpace = target.colorSpace();
    this.draw = draw;
    chain = draw.texture().on(profile).bind(targetSpace, profile);
    texture = chain.magnified();

    blend = draw.blendFactors();
    loops = draw.fragmentStage() instanceof ArrayStage stage ? stage : null;
    grid = loops == null ? null : itsGrid;
    stageGrid = chain.needsLod() ? null : itsGrid;
    levelGrids = loops != null && chain.needsLod() ? levelGrids(uploads, profile) : null;
    skipsTransparent =
        grid != null
            && Blender.ignoresTransparent(
                blend, loops.blackensTransparent(!grid.colorsTransparent));
    opaqueHides = skipsTransparent && Blender.opaqueReplaces(blend);
    needsCoordinates =
        grid == null || chain.needsLod() || !profile.sampler().hasByteFractions(texture);
    blendsBytes = profile.blender().blendsBytes(targetSpace);
    boolean direct = skipsTransparent && texture.colorSpace() == targetSpace;
    keepsTexels = direct && !chain.needsLod() && loops.keepsTexels();
    staysInRange = direct && loops.staysInRange();
  }

  private TexelGrid[] levelGrids(Uploads uploads, Profile profile) {
    List<Texture> levels = draw.texture().on(profile).levels(profile, targetSpace);
    TexelGrid[] all = new TexelGrid[levels.size()];
    for (int level = 0; level < all.length; level++) {
      all[level] = uploads.grid(levels.get(level));
      if (all[level] == null) {
        return null;
      }
    }
    return all;
  }

  /** For each cell of the grid, what a triangle's samples are like there. */
  public byte[] kinds(int traits, float[] planes, int at) {
    if (!chain.needsLod()) {
      return grid.kinds;
    }
    int level = chain.levels().size() - 1;
    if ((traits & Traits.AFFINE) != 0 && (traits & Traits.BOUNDED) != 0) {
      level = Math.min(level, Math.getExponent(greatestSlope(planes, at)) + 1);
    }
    TexelSource coarsest = chain.get(Math.max(0, level));
    int texel =
        Math.max(
                (texture.width() - 1) / coarsest.width(),
                (texture.height() - 1) / coarsest.height())
            + 1;
    // A sample reaches one and a half of that level's texels, and making those reached a little
    // further.
    return grid.kindsWithin(2 * texel + 2);
  }

  /** In texels a pixel, at least what any device takes for an affine triangle's slope. */
  private double greatestSlope(float[] planes, int at) {
    double ux = planes[at + PlaneSetup.offset(Slots.U)] * texture.width();
    double uy = planes[at + PlaneSetup.offset(Slots.U) + 1] * texture.width();
    double vx = planes[at + PlaneSetup.offset(Slots.V)] * texture.height();
    double vy = planes[at + PlaneSetup.offset(Slots.V) + 1] * texture.height();
    double alongX = ux * ux + vx * vx;
    double alongY = uy * uy + vy * vy;
    // A device may take a quad's diagonal too, may overrate a length by a tenth, and rounds the uv.
    double diagonal = (alongX + alongY) / 2 + Math.abs(ux * uy + vx * vy);
    return 1.1 * Math.sqrt(Math.max(diagonal, Math.max(alongX, alongY))) + 0.125;
  }

  /** Whether this state serves another draw of the frame, so that their fragments share batches. */
  public boolean serves(Draw other, TexelGrid itsGrid) {
    return grid != null
        && grid == itsGrid
        && texture.filter() == other.texture().filter()
        && draw.texture().minFilter() == other.texture().minFilter()
        && draw.texture().mipmaps() == other.texture().mipmaps()
        && draw.texture().isSrgb(targetSpace) == other.texture().isSrgb(targetSpace)
        && blend.equals(other.blendFactors())
        && draw.scissor() == other.scissor()
        && loops.equals(other.fragmentStage());
  }
}
