package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.PixelList;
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
  /** Under a level of detail it is bilinear, since such a cell holds what either filter reads. */
  public final TexelSource texture;

  public final MipChain chain;

  /** That of the first level, or null if the texture is too large. */
  public final TexelGrid grid;

  /** One for each level, if the texture has levels and a grid, and the stage has loops. */
  final TexelGrid[] levelGrids;

  /** With those, the state of the triangles that are nowhere minified. */
  private final DrawState magnified;

  /** Whether a sample of alpha 0 leaves its pixel as it is, so that it can be dropped. */
  public final boolean skipsTransparent;

  /** Whether, besides, a fragment of alpha 1 replaces its pixel. */
  final boolean opaqueHides;

  public final Draw draw;
  final BlendFactors blend;
  final ColorSpace targetSpace;

  /** The stage if it has loops of its own; otherwise null. */
  public final ArrayStage loops;

  /** Whether the texels that a fragment reads can be found before it is shaded. */
  final boolean locates;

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
  public DrawState(Draw draw, TexelGrid grid, Uploads uploads, Profile profile, Target target) {
    this(draw, grid, uploads, profile, target.colorSpace(), false);
  }

  private DrawState(
      Draw draw,
      TexelGrid grid,
      Uploads uploads,
      Profile profile,
      ColorSpace targetSpace,
      boolean isMagnified) {
    this.draw = draw;
    this.grid = grid;
    this.targetSpace = targetSpace;
    Texture image = draw.texture().on(profile);
    chain =
        isMagnified
            ? new MipChain(image.bind(targetSpace), List.of())
            : image.bind(targetSpace, profile);
    texture =
        chain.needsLod() ? image.withFilter(Filter.BILINEAR).bind(targetSpace) : chain.magnified();
    blend = draw.blendFactors();
    loops = draw.fragmentStage() instanceof ArrayStage stage ? stage : null;
    locates = loops != null && grid != null;
    levelGrids = locates && chain.needsLod() ? levelGrids(image, uploads, profile) : null;
    magnified =
        levelGrids == null ? null : new DrawState(draw, grid, uploads, profile, targetSpace, true);
    skipsTransparent =
        locates
            && Blender.ignoresTransparent(blend, loops.blackensTransparent(!colorsTransparent()));
    opaqueHides = skipsTransparent && Blender.opaqueReplaces(blend);
    needsCoordinates = !locates || chain.needsLod() || !profile.sampler().hasByteFractions(texture);
    blendsBytes = profile.blender().blendsBytes(targetSpace);
    boolean direct = skipsTransparent && texture.colorSpace() == targetSpace;
    keepsTexels = direct && loops.keepsTexels();
    staysInRange = direct && loops.staysInRange();
  }

  private TexelGrid[] levelGrids(Texture image, Uploads uploads, Profile profile) {
    List<Texture> levels = image.levels(profile, targetSpace);
    TexelGrid[] all = new TexelGrid[levels.size()];
    for (int level = 0; level < all.length; level++) {
      all[level] = uploads.grid(levels.get(level));
    }
    return all;
  }

  private boolean colorsTransparent() {
    boolean any = grid.colorsTransparent;
    for (int level = 1; level < chain.levels().size(); level++) {
      any |= levelGrids[level].colorsTransparent;
    }
    return any;
  }

  /** The state that draws a triangle soonest: one with no level of detail, if it needs none. */
  public DrawState of(int traits, float[] planes, int at) {
    return magnified != null && lastLevel(traits, planes, at) <= 0 ? magnified : this;
  }

  /** For each cell of the grid, what a triangle's samples are like there; null if it keeps all. */
  public byte[] kinds(int traits, float[] planes, int at) {
    // Far from the texture, rounding can take each level's sample to another place.
    if (!skipsTransparent || levelGrids != null && (traits & Traits.BOUNDED) == 0) {
      return null;
    }
    if (levelGrids == null) {
      return grid.kinds;
    }
    int last = Math.min(levelGrids.length - 1, lastLevel(traits, planes, at));
    return TexelGrid.kindsDownTo(levelGrids, last);
  }

  /** No level of detail in a triangle is above this, on any device. */
  private int lastLevel(int traits, float[] planes, int at) {
    if ((traits & Traits.BOUNDED) == 0 || (traits & Traits.W_IS_ONE) == 0) {
      return Integer.MAX_VALUE;
    }
    double slope = greatestSlope(planes, at);
    if ((traits & Traits.AFFINE) == 0) {
      // The plane of 1/w is only nearly flat, and both u and v are divided by it.
      int q = at + PlaneSetup.offset(Slots.INVERSE_W);
      slope += (Math.abs(planes[q]) + Math.abs(planes[q + 1])) * (PixelList.MAX_POSITION / 128);
    }
    return Math.getExponent(slope) + 1;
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
    return locates
        && grid == itsGrid
        && draw.texture().filter() == other.texture().filter()
        && draw.texture().minFilter() == other.texture().minFilter()
        && draw.texture().mipmaps() == other.texture().mipmaps()
        && draw.texture().isSrgb(targetSpace) == other.texture().isSrgb(targetSpace)
        && blend.equals(other.blendFactors())
        && draw.scissor() == other.scissor()
        && loops.equals(other.fragmentStage());
  }
}
