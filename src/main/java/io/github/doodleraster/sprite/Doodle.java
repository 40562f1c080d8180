package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.VertexStage;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The effect of Alan Zucconi's "Sprite Doodle Shader Effect", as an immutable vertex stage. It
 * flips a vertex and then moves it in object space, so a transform must follow it. Its settings
 * describe the effect's relatives too; their defaults are the article's.
 */
public final class Doodle implements VertexStage {
  /** The final form with {@link Hash#RANDOM3}, a scale of 0.015 units and a snap of 0.2 s. */
  public static final Doodle DEFAULT = new Doodle(new Settings());

  /** The steps by which the article reaches the effect. */
  public enum Motion {
    /** Every vertex moves along x by the noise scale. */
    SHIFT,
    /** Each vertex has a random offset that never changes. */
    DISTORTION,
    /** The offsets change in every frame: the time is added to all three axes, unsnapped. */
    JITTER,
    /** The final form: the offsets change once in each noise snap. */
    SNAPPED
  }

  /** What the hash runs over, before it is multiplied by the noise scale. */
  public enum Range {
    /** From -0.5 to 0.5. */
    CENTRED,
    /** From 0 to 1. */
    UNIT,
    /** From -1 to 1. */
    SIGNED
  }

  /**
   * The space of the position that is hashed and moved, and so of the noise scale. In any but
   * object space the sprite flips the vertex before its matrices, and the doodle does not.
   */
  public enum Space {
    /** Before the model matrix. */
    OBJECT,
    /** After the model matrix. */
    WORLD,
    /** After the camera's matrix. */
    CLIP
  }

  /** When a flipped sprite's x or y is negated. */
  public enum FlipOrder {
    /** First, so a flipped sprite has another pose. */
    BEFORE_HASH,
    /** Between the hash and the offset. */
    AFTER_HASH,
    /** Last, so a flipped sprite has the mirror image of the pose. */
    AFTER_OFFSET
  }

  private final Settings settings;

  /** The hash that is called. Its result, times the gain and plus the bias, is in the range. */
  private final Hash source;

  private final float gain;
  private final float bias;

  private Doodle(Settings s) {
    settings = s;
    source = s.range == Range.UNIT && s.hash instanceof SineHash sine ? sine.uncentred() : s.hash;
    gain = s.range == Range.SIGNED ? 2 : 1;
    // Adding -0 changes no float, whereas adding 0 would turn -0 into 0.
    bias = s.range == Range.UNIT && source == s.hash ? 0.5f : -0f;
  }

  /** The final form with a noise scale in units and a noise snap in seconds. */
  public static Doodle of(float noiseScale, float noiseSnap) {
    return DEFAULT.withNoiseScale(noiseScale).withNoiseSnap(noiseSnap);
  }

  /** This doodle with another scale. A centred offset is at most half of it along each axis. */
  public Doodle withNoiseScale(float units) {
    Settings s = settings.copy();
    s.noiseScale = Require.finite("noiseScale", units);
    s.hasChosenNoiseScale = true;
    return new Doodle(s);
  }

  /** This doodle with each pose held for another time. 0 means no snapping. */
  public Doodle withNoiseSnap(float seconds) {
    Settings s = settings.copy();
    s.noiseSnap = Require.notNegative("noiseSnap", seconds);
    return new Doodle(s);
  }

  public Doodle withHash(Hash hash) {
    Settings s = settings.copy();
    s.hash = Require.present("hash", hash);
    return new Doodle(s);
  }

  /** This doodle at another of the article's steps. */
  public Doodle withMotion(Motion motion) {
    Settings s = settings.copy();
    s.motion = Require.present("motion", motion);
    return new Doodle(s);
  }

  /** This doodle with x, y or both negated, as a rule before the hash sees them. */
  public Doodle withFlip(boolean flipX, boolean flipY) {
    Settings s = settings.copy();
    s.flipX = flipX;
    s.flipY = flipY;
    return new Doodle(s);
  }

  public Doodle withInput(HashInput input) {
    Settings s = settings.copy();
    s.input = Require.present("input", input);
    return new Doodle(s);
  }

  /** This doodle with a second call of the hash, on this point, for the offset along y. */
  public Doodle withInputY(HashInput inputY) {
    Settings s = settings.copy();
    s.inputY = Require.present("inputY", inputY);
    return new Doodle(s);
  }

  /** This doodle with two other components of the hash as its offset, such as {@code "xz"}. */
  public Doodle withOutput(String letters) {
    if (!Require.present("letters", letters).matches("[xyz]{2}")) {
      throw Require.refusal("a hash's output", "two of the letters x, y and z", letters);
    }
    Settings s = settings.copy();
    s.output = letters;
    return new Doodle(s);
  }

  public Doodle withRange(Range range) {
    Settings s = settings.copy();
    s.range = Require.present("range", range);
    return new Doodle(s);
  }

  public Doodle withSpace(Space space) {
    Settings s = settings.copy();
    s.space = Require.present("space", space);
    return new Doodle(s);
  }

  public Doodle withFlipOrder(FlipOrder flipOrder) {
    Settings s = settings.copy();
    s.flipOrder = Require.present("flipOrder", flipOrder);
    return new Doodle(s);
  }

  /** This doodle with another way from the time to a pose. */
  public Doodle withClock(PoseClock clock) {
    Settings s = settings.copy();
    s.clock = Require.present("clock", clock);
    return new Doodle(s);
  }

  /** The scale of the offsets, in units. */
  public float noiseScale() {
    return settings.noiseScale;
  }

  /** Whether a noise scale was asked for, even the default one. {@link Scene#fitting} keeps it. */
  public boolean hasChosenNoiseScale() {
    return settings.hasChosenNoiseScale;
  }

  /** How long a pose holds, in seconds. */
  public float noiseSnap() {
    return settings.noiseSnap;
  }

  public Hash hash() {
    return settings.hash;
  }

  /** Which of the article's steps this is. */
  public Motion motion() {
    return settings.motion;
  }

  public boolean flipX() {
    return settings.flipX;
  }

  public boolean flipY() {
    return settings.flipY;
  }

  /** The point that is hashed. */
  public HashInput input() {
    return settings.input;
  }

  /** The point of the second call, if there is one. */
  public Optional<HashInput> inputY() {
    return Optional.ofNullable(settings.inputY);
  }

  /** Which two components of the hash are the offset. */
  public String output() {
    return settings.output;
  }

  public Range range() {
    return settings.range;
  }

  /** Where a sprite hashes its vertices and moves them. */
  public Space space() {
    return settings.space;
  }

  public FlipOrder flipOrder() {
    return settings.flipOrder;
  }

  /** How the time becomes a pose. */
  public PoseClock clock() {
    return settings.clock;
  }

  @Override
  public void apply(Vertex vertex, Arithmetic gpu) {
    Settings s = settings;
    boolean flipX = s.flipX && s.space == Space.OBJECT;
    boolean flipY = s.flipY && s.space == Space.OBJECT;
    float x = flipX ? -vertex.x : vertex.x;
    float y = flipY ? -vertex.y : vertex.y;
    float z = vertex.z;
    float w = vertex.w;
    float dx = 1;
    float dy = 0;
    if (s.motion != Motion.SHIFT) {
      float hashedX = s.flipOrder == FlipOrder.BEFORE_HASH ? x : vertex.x;
      float hashedY = s.flipOrder == FlipOrder.BEFORE_HASH ? y : vertex.y;
      float time = vertex.time;
      // The vertex itself carries the point to the hash and the offset back.
      vertex.time = s.clock.time(time, s.motion == Motion.SNAPPED ? s.noiseSnap : 0, gpu);
      vertex.set(hashedX, hashedY, z, w);
      callHash(s.input, vertex, gpu);
      dx = HashInput.pick(vertex, s.output.charAt(0)) * gain + bias;
      if (s.inputY != null) {
        vertex.set(hashedX, hashedY, z, w);
        callHash(s.inputY, vertex, gpu);
      }
      dy = HashInput.pick(vertex, s.output.charAt(1)) * gain + bias;
      vertex.time = time;
    }
    if (s.flipOrder == FlipOrder.AFTER_OFFSET) {
      dx = flipX ? -dx : dx;
      dy = flipY ? -dy : dy;
    }
    vertex.set(gpu.mad(dx, s.noiseScale, x), gpu.mad(dy, s.noiseScale, y), z, w);
  }

  private void callHash(HashInput input, Vertex point, Arithmetic gpu) {
    input.read(point);
    if (settings.motion == Motion.SNAPPED) {
      input.hashAtPose(source, point, settings.noiseSnap, gpu);
      return;
    }
    if (settings.motion == Motion.JITTER) {
      point.set(point.x + point.time, point.y + point.time, point.z + point.time, point.w);
    }
    source.apply(point, gpu);
  }

  /** Doodles with the same values are equal, whether those were asked for or are the defaults. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Doodle that && settings.values().equals(that.settings.values());
  }

  @Override
  public int hashCode() {
    return settings.values().hashCode();
  }

  @Override
  public String toString() {
    Settings s = settings;
    Settings usual = DEFAULT.settings;
    return "Doodle[%s, noiseScale %s, noiseSnap %s, hash %s"
            .formatted(s.motion, s.noiseScale, s.noiseSnap, s.hash)
        + ifChanged("flipX", s.flipX, usual.flipX)
        + ifChanged("flipY", s.flipY, usual.flipY)
        + ifChanged("input", s.input, usual.input)
        + ifChanged("inputY", s.inputY, usual.inputY)
        + ifChanged("output", s.output, usual.output)
        + ifChanged("range", s.range, usual.range)
        + ifChanged("space", s.space, usual.space)
        + ifChanged("flipOrder", s.flipOrder, usual.flipOrder)
        + ifChanged("clock", s.clock, usual.clock)
        + "]";
  }

  private static String ifChanged(String name, Object value, Object usual) {
    return Objects.equals(value, usual) ? "" : ", " + name + " " + value;
  }

  private static final class Settings implements Cloneable {
    float noiseScale = 0.015f;
    boolean hasChosenNoiseScale;
    float noiseSnap = 0.2f;
    Hash hash = Hash.RANDOM3;
    Motion motion = Motion.SNAPPED;
    boolean flipX;
    boolean flipY;
    HashInput input = HashInput.DEFAULT;
    HashInput inputY;
    String output = "xy";
    Range range = Range.CENTRED;
    Space space = Space.OBJECT;
    FlipOrder flipOrder = FlipOrder.BEFORE_HASH;
    PoseClock clock = PoseClock.DEFAULT;

    List<Object> values() {
      return Arrays.asList(
          noiseScale,
          noiseSnap,
          hash,
          motion,
          flipX,
          flipY,
          input,
          inputY,
          output,
          range,
          space,
          flipOrder,
          clock);
    }

    Settings copy() {
      try {
        return (Settings) clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }
}
