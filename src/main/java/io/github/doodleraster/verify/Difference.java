package io.github.doodleraster.verify;

import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.pixels.Reference;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A capture beside its reference.
 *
 * @param reference the right frame that explains the capture, or comes closest
 * @param observed the capture
 * @param expected the reference's pixels, top row first
 * @param wrong the pixels, as {@code y * width + x}, that the reference does not explain
 */
record Difference(Reference reference, Observed observed, int[] expected, BitSet wrong) {
  /**
   * Past this many differing pixels, the few that a profile's uncertainty allows are not sought.
   */
  private static final int FEW = 2000;

  /** The pixels that a candidate's profile cannot give. */
  static Difference exact(Reference reference, Observed observed) {
    int[] expected = reference.render();
    BitSet wrong = observed.differing(expected);
    if (wrong.cardinality() <= FEW) {
      wrong = reference.unexplained(observed, expected, FEW);
    }
    return new Difference(reference, observed, expected, wrong);
  }

  /** A reference that explains the capture. */
  static Difference none(Reference reference, Observed observed) {
    return new Difference(reference, observed, reference.render(), new BitSet());
  }

  /** The same frames, with the pixels outside some bounds as the wrong ones. */
  Difference outside(Bounds bounds) {
    return withWrong(bounds.outside(observed, expected, Integer.MAX_VALUE));
  }

  Difference withWrong(BitSet pixels) {
    return new Difference(reference, observed, expected, pixels);
  }

  int count() {
    return wrong.cardinality();
  }

  /** The capture as framebuffer bytes, top row first. */
  int[] actual() {
    return IntStream.range(0, expected.length).map(this::actual).toArray();
  }

  int actual(int at) {
    return observed.nearest(at % observed.width(), at / observed.width(), expected[at]);
  }

  Optional<Verdict.Pixel> worst() {
    int width = observed.width();
    return wrong.stream()
        .boxed()
        .max(
            Comparator.comparingInt(
                at -> observed.distance(at % width, at / width, expected[at], expected[at])))
        .map(at -> new Verdict.Pixel(at % width, at / width, expected[at], actual(at)));
  }
}
