package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Reference;
import java.util.BitSet;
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

  /** What all the wrong pixels have in common, if anything, as a clause. */
  Optional<String> whereWrong() {
    if (wrong.isEmpty()) {
      return Optional.empty();
    }
    if (wrong.stream().allMatch(at -> ((expected[at] ^ actual(at)) & 0xffffff) == 0)) {
      return Optional.of("only alpha differs");
    }
    DrawList list = reference.vertices().geometry().list();
    int clear = Profile.of(reference.gpu()).blender().pack(list.clear());
    BitSet edges = edges();
    long inside =
        IntStream.range(0, expected.length)
            .filter(at -> expected[at] != clear && !edges.get(at))
            .count();
    // In a fine mesh every pixel is on an edge, which would say nothing.
    if (inside > wrong.cardinality() && wrong.stream().allMatch(edges::get)) {
      return Optional.of("only pixels on triangle edges differ");
    }
    if (wrong.stream().allMatch(at -> expected[at] == clear)) {
      return Optional.of("only pixels of the background differ");
    }
    return wrong.stream().allMatch(at -> expected[at] >>> 24 < 255)
        ? Optional.of("only translucent pixels differ")
        : Optional.empty();
  }

  /** The pixels within one of a triangle's edge. */
  private BitSet edges() {
    Vertices vertices = reference.vertices();
    BitSet edges = new BitSet();
    for (int edge = 0; edge < 3 * vertices.geometry().triangleCount(); edge++) {
      int from = vertices.geometry().corner(edge / 3, edge % 3);
      int to = vertices.geometry().corner(edge / 3, (edge + 1) % 3);
      float dx = vertices.picture(to, 0) - vertices.picture(from, 0);
      float dy = vertices.picture(to, 1) - vertices.picture(from, 1);
      int steps = 1 + (int) Math.min(Math.max(Math.abs(dx), Math.abs(dy)), 1 << 16);
      for (int i = 0; i < 9 * (steps + 1); i++) {
        int x = (int) Math.floor(vertices.picture(from, 0) + dx * (i / 9) / steps) + i % 3 - 1;
        int y = (int) Math.floor(vertices.picture(from, 1) + dy * (i / 9) / steps) + i / 3 % 3 - 1;
        if (x >= 0 && y >= 0 && x < observed.width() && y < observed.height()) {
          edges.set(y * observed.width() + x);
        }
      }
    }
    return edges;
  }

  Optional<Verdict.Pixel> worst() {
    int width = observed.width();
    int worst = -1;
    int most = -1;
    for (int at = wrong.nextSetBit(0); at >= 0; at = wrong.nextSetBit(at + 1)) {
      int levels = observed.distance(at % width, at / width, expected[at], expected[at]);
      worst = levels > most ? at : worst;
      most = Math.max(most, levels);
    }
    return Optional.of(worst)
        .filter(at -> at >= 0)
        .map(at -> new Verdict.Pixel(at % width, at / width, expected[at], actual(at)));
  }
}
