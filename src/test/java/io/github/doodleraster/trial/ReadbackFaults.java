package io.github.doodleraster.trial;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Faults in reading and saving a frame that was drawn rightly. */
final class ReadbackFaults {
  private ReadbackFaults() {}

  static List<Fault> of(Port right) {
    int width = right.scene().width();
    int lastRow = right.scene().height() - 1;
    return List.of(
        Fault.of("upside-down", reading(right, (x, y) -> (lastRow - y) * width + x)),
        Fault.of("a-row-off", reading(right, (x, y) -> Math.min(y + 1, lastRow) * width + x)),
        Fault.of("half-resolution", reading(right, (x, y) -> (y & ~1) * width + (x & ~1))),
        Fault.of("red-and-blue-swapped", mapping(right, ReadbackFaults::swapped)),
        Fault.of("unpremultiplied", mapping(right, ReadbackFaults::unpremultiplied)),
        Fault.of("four-bits-a-channel", mapping(right, ReadbackFaults::fourBits)));
  }

  /** The port with each pixel read from another index. */
  private static Port reading(Port port, IntBinaryOperator source) {
    int width = port.scene().width();
    return port.withReadback(
        pixels ->
            IntStream.range(0, pixels.length)
                .map(i -> pixels[source.applyAsInt(i % width, i / width)])
                .toArray());
  }

  private static Port mapping(Port port, IntUnaryOperator change) {
    return port.withReadback(pixels -> Arrays.stream(pixels).map(change).toArray());
  }

  private static int swapped(int argb) {
    return (argb & 0xff00ff00) | Integer.rotateLeft(argb & 0x00ff00ff, 16);
  }

  private static int unpremultiplied(int argb) {
    int alpha = Math.max(1, argb >>> 24);
    int result = argb & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      result |= Math.min(255, (argb >> shift & 255) * 255 / alpha) << shift;
    }
    return result;
  }

  private static int fourBits(int argb) {
    int high = argb & 0xf0f0f0f0;
    return high | high >>> 4;
  }
}
