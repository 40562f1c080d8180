package io.github.doodleraster.verify;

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
record FrameDiff(Reference reference, Observed observed, int[] expected, BitSet wrong) {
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
