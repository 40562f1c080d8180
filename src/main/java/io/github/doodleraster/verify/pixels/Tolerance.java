package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.plain.BoundTexture;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Envelope;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.bounds.TileCacheFault;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How closely a capture must follow a reference.
 *
 * @param level what kind of test it is
 * @param precision that of the bounds, if there are any
 */
public record Tolerance(Level level, Precision precision) {
  /** The kinds of test, tightest first. */
  public enum Level {
    /** Every byte is the profile's. */
    EXACT,
    /** Within {@link Bounds.Kind#TIGHT} bounds. */
    TIGHT,
    /** Within {@link Bounds.Kind#SOFTPIPE} bounds. */
    SOFTPIPE,
    /** Within all that the specifications allow. From here on, a frame that fits does not pass. */
    SPECIFICATION,
    /** The same, for a sine whose last two bits may differ from the reference's. */
    NEAR_POSE,
    /** The same, wherever the wobble may have put each vertex. */
    ENVELOPE
  }

  /** None at all. */
  public static final Tolerance EXACT = new Tolerance(Level.EXACT, Precision.USUAL);

  /** Those that can pass a frame of some draws, tightest first, down to a least precision. */
  public static List<Tolerance> passing(DrawList list, Precision least) {
    List<Tolerance> all = new ArrayList<>(List.of(EXACT));
    least.andTighter().forEach(precision -> all.add(new Tolerance(Level.TIGHT, precision)));
    if (list.draws().stream()
        .anyMatch(
            draw -> TileCacheFault.mayOccur(new BoundTexture(draw.texture(), list.colorSpace())))) {
      least.andTighter().forEach(precision -> all.add(new Tolerance(Level.SOFTPIPE, precision)));
    }
    return all;
  }

  /** Whether every byte must be the profile's. */
  public boolean isExact() {
    return level == Level.EXACT;
  }

  /** Whether a frame that fits may be a match. */
  public boolean canPass() {
    return level.compareTo(Level.SPECIFICATION) < 0;
  }

  /** The bounds about some vertices. There are none if an unknown sine reaches a uv or a colour. */
  Optional<Bounds> bounds(Vertices vertices) {
    return switch (level) {
      case EXACT, TIGHT -> Optional.of(new Bounds(vertices, precision, Bounds.Kind.TIGHT));
      case SOFTPIPE -> Optional.of(new Bounds(vertices, precision, Bounds.Kind.SOFTPIPE));
      case SPECIFICATION -> Optional.of(new Bounds(vertices, precision, Bounds.Kind.SPECIFICATION));
      case NEAR_POSE -> Optional.of(new Envelope(vertices.geometry()).around(vertices, precision));
      case ENVELOPE -> new Envelope(vertices.geometry()).bounds(precision);
    };
  }
}
