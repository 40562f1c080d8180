package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.SpecialFunction;
import io.github.doodleraster.raster.DrawList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * How closely a capture must follow a reference. Every allowance of a pixel is here, with its
 * source. A <em>level</em> is 1/255.
 *
 * @param kind whose allowances these are
 * @param subPixelBits fraction bits of a snapped vertex, which may be rounded either way
 * @param subTexelBits fraction bits of a position in a texture, likewise
 */
public record Tolerance(Kind kind, int subPixelBits, int subTexelBits) {
  /** A frame matches only within tight bounds. One outside the specifications' is wrong. */
  public enum Kind {
    /** Every byte is a profile's. */
    EXACT,
    /** What real devices do. */
    TIGHT,
    /** The same for a device that has the {@link TileCacheFault} wherever softpipe does. */
    SOFTPIPE,
    /** All that the specifications allow, with or without softpipe's fault. */
    SPECIFICATION,
    /** The same, and a pixel on an edge that triangles share may be drawn by neither or both. */
    CRACKED
  }

  /**
   * The least of both precisions that OpenGL and Vulkan allow, and SwiftShader's sub-pixel bits.
   */
  public static final int LEAST_BITS = 4;

  /** What Direct3D demands of both, and desktop GPUs have. */
  public static final int USUAL_BITS = 8;

  /** Past this, float rounding is the greater error. */
  public static final int MOST_BITS = 16;

  /** None at all. */
  public static final Tolerance EXACT = new Tolerance(Kind.EXACT, USUAL_BITS, USUAL_BITS);

  /** The loosest, for a device of which nothing is known. */
  public static final Tolerance ANY_DEVICE =
      new Tolerance(Kind.SPECIFICATION, LEAST_BITS, LEAST_BITS);

  /** Relative. No order of a shader's five products moves a colour further. Even EXACT has it. */
  public static final float PRODUCT_ERROR = 0x1p-19f;

  /** A few roundings of a float, relative to its size. */
  static final double FLOAT_ERROR = 0x1p-21;

  /** In levels. A conversion to a byte may give either of the two nearest. */
  static final double CONVERSION_LEVELS = 1;

  /**
   * What a blender adds that first rounds the colour, the alpha and each product, as Mesa's does.
   */
  static final double BLEND_LEVELS = 0.75;

  /** A fragment that adds nothing leaves a pixel as it is. This is only for our own rounding. */
  static final double UNTOUCHED_LEVELS = 0.01;

  /** Two steps of filtering, each rounded to a level, as llvmpipe's are. */
  static final double FILTER_LEVELS = 1;

  /** Direct3D allows the decoding of sRGB half a level, and a filter may round it once more. */
  static final double DECODING_LEVELS = 1;

  /** Each mipmap is rounded from the one before. */
  static final double LEVELS_A_MIPMAP = 1;

  /** Devices find the level of detail with a line or a table, and keep at least 4 fraction bits. */
  static final double LOD_ERROR = 0.125;

  /**
   * Of the range from 0 to 1. A colour that turns back by more within a range is not smooth over
   * it.
   */
  static final double TURNING = 4.0 / 255;

  public Tolerance {
    Require.between("subPixelBits", subPixelBits, 1, MOST_BITS);
    Require.between("subTexelBits", subTexelBits, 1, MOST_BITS);
  }

  /**
   * The tolerances to try on some draws, tightest first, which end with this one. None that can
   * pass has fewer than the usual sub-texel bits: every profile has those, and on magnified art
   * fewer would hide a wrong wobble.
   */
  public List<Tolerance> ladder(DrawList list) {
    boolean mayFault =
        list.draws().stream()
            .map(draw -> draw.texture().bind(list.colorSpace()))
            .anyMatch(TileCacheFault::mayOccur);
    Set<Tolerance> ladder = new LinkedHashSet<>(List.of(EXACT));
    for (Kind passing : mayFault ? List.of(Kind.TIGHT, Kind.SOFTPIPE) : List.of(Kind.TIGHT)) {
      int texelBits = Math.max(USUAL_BITS, subTexelBits);
      ladder.add(new Tolerance(passing, Math.max(USUAL_BITS, subPixelBits), texelBits));
      ladder.add(new Tolerance(passing, subPixelBits, texelBits));
    }
    ladder.add(this);
    return List.copyOf(ladder);
  }

  /** Bounds that take in these, and some profiles under every choice of last bits. */
  public Tolerance around(List<Gpu> gpus) {
    int bits = Math.min(subPixelBits, USUAL_BITS - 1);
    for (Gpu gpu : gpus) {
      bits = Math.min(bits, Profile.of(gpu).viewport().subPixelBits());
    }
    Kind wider = isExact() || kind == Kind.TIGHT ? Kind.TIGHT : Kind.SPECIFICATION;
    return new Tolerance(wider, bits, Math.min(subTexelBits, USUAL_BITS - 1));
  }

  /** Whether a profile's own frame is within these bounds, so that a pixel equal to it is right. */
  public boolean includes(Gpu gpu) {
    return isExact()
        || kind != Kind.SOFTPIPE
            && subPixelBits <= Profile.of(gpu).viewport().subPixelBits()
            && subTexelBits <= USUAL_BITS;
  }

  /** Whether every byte must be the profile's. */
  public boolean isExact() {
    return kind == Kind.EXACT;
  }

  /** Whether a frame within it may be a match. */
  public boolean allowsMatch() {
    return kind.compareTo(Kind.SPECIFICATION) < 0;
  }

  /** This precision, for a device whose meshes are not watertight. */
  public Tolerance withCracks() {
    return new Tolerance(Kind.CRACKED, subPixelBits, subTexelBits);
  }

  boolean isWatertight() {
    return kind != Kind.CRACKED;
  }

  /** How far snapping may move a vertex along each axis, in pixels. */
  public double subPixelStep() {
    return 1.0 / (1 << subPixelBits);
  }

  double subTexelStep() {
    return 1.0 / (1 << subTexelBits);
  }

  /** Relative. GLSL ES lets a {@code mediump} uv, as libGDX has it, keep only 10 fraction bits. */
  double uvError() {
    return allowsMatch() ? 0 : 0x1p-10;
  }

  /**
   * How many layers may each take their whole allowance. The specifications set no limit, but under
   * 60 faint layers that adds up to some 70 levels, which is more than the layers draw.
   */
  int freeLayers() {
    return allowsMatch() ? 2 : Integer.MAX_VALUE;
  }

  /**
   * The greatest length of a slope that has two parts. OpenGL allows their sum, and real devices go
   * no higher than the true length.
   */
  double longestSlope(double u, double v) {
    return allowsMatch() ? Math.sqrt(u * u + v * v) : u + v;
  }

  /** The specifications let any filter make a mipmap. Real ones are those of some profile. */
  boolean allowsAnyMipmaps() {
    return !allowsMatch();
  }

  /** They also let a sample lie anywhere in its pixel. Real devices have the standard four. */
  boolean allowsAnySamplePositions() {
    return !allowsMatch();
  }

  /** The loosest of each kind on its {@link #ladder} that can pass and is not exact. */
  public List<Tolerance> passing(DrawList list) {
    return ladder(list).stream()
        .skip(1)
        .filter(it -> it.allowsMatch() && it.subPixelBits == subPixelBits)
        .toList();
  }

  /** How far a special function may be from its true value. */
  double errorOf(SpecialFunction function, float first, float second, float result) {
    return allowsMatch()
        ? function.usualError(first, second, result)
        : function.error(first, second, result);
  }
}
