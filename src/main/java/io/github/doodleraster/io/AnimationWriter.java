package io.github.doodleraster.io;

import io.github.doodleraster.io.codec.Apng;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.FramePattern;
import io.github.doodleraster.io.codec.Gif;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.io.codec.Sheet;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Writes an animation once, drawing each pose once and streaming it to an encoder. GIF and APNG
 * store only the keyframes, those that differ from the frame before, each with a delay in ticks.
 */
final class AnimationWriter {
  /** Both formats hold a delay in 16 bits. */
  private static final int MAX_TICKS = 0xffff;

  /** Browsers show a GIF's image for 0.1 s if its delay is any shorter than this. */
  private static final int MIN_CENTISECONDS = 2;

  /** They do the same to an APNG's image. */
  private static final int MIN_MILLISECONDS = 11;

  /** A GIF's palette is made from this many poses, or from fewer if they are large. */
  private static final int PALETTE_SAMPLES = 8;

  private final DrawList list;
  private final Timeline timeline;
  private final IntConsumer progress;
  private final FrameSource frames;

  AnimationWriter(
      DrawList list, Renderer renderer, Timeline timeline, IntConsumer progress, boolean raw) {
    this.list = list;
    this.timeline = timeline;
    this.progress = progress;
    frames = new FrameSource(list, renderer, timeline, raw);
  }

  void writeGif(OutputStream out) throws IOException {
    BitSet keyframes = findKeyframes(100, MIN_CENTISECONDS);
    Gif gif = new Gif(list.width(), list.height(), paletteSamples(keyframes), out);
    forEachImage(keyframes, 100, MIN_CENTISECONDS, gif::add);
    gif.finish();
  }

  void writeApng(OutputStream out) throws IOException {
    // A whole frame rate makes every delay exact. Any other is rounded to milliseconds.
    int ticksPerSecond = timeline.rate() % 1 == 0 ? (int) timeline.rate() : 1000;
    int minTicks = (MIN_MILLISECONDS * ticksPerSecond + 999) / 1000;
    BitSet keyframes = findKeyframes(ticksPerSecond, minTicks);
    int images =
        keyframes.stream()
            .map(frame -> delays(keyframes, frame, ticksPerSecond, minTicks).length)
            .sum();
    Apng apng = new Apng(list.width(), list.height(), images, out);
    forEachImage(
        keyframes,
        ticksPerSecond,
        minTicks,
        (argb, delay) -> apng.add(argb, delay, ticksPerSecond));
    apng.finish();
  }

  void writeSheet(Path image, Path atlas, int columns) throws IOException {
    BitSet keyframes = findKeyframes(1000, 1);
    Sheet sheet = new Sheet(image, list.width(), list.height(), keyframes.cardinality(), columns);
    for (int frame : keyframes.stream().toArray()) {
      int next = nextKeyframe(keyframes, frame);
      sheet.add(
          frames.take(frame),
          next - frame,
          Arrays.stream(delays(keyframes, frame, 1000, 1)).asLongStream().sum());
      progress.accept(next);
    }
    sheet.write(atlas);
  }

  void writeFrames(Path pattern) throws IOException {
    byte[] png = null;
    for (int frame = 0; frame < timeline.frames(); frame++) {
      if (frames.changesAt(frame)) {
        png = Png.bytes(list.width(), list.height(), frames.take(frame));
      }
      byte[] bytes = png;
      AtomicFile.write(FramePattern.file(pattern, frame), out -> out.write(bytes));
      progress.accept(frame + 1);
    }
  }

  /** A pose that would last fewer ticks than the format can show is left out. */
  private BitSet findKeyframes(int ticksPerSecond, int minTicks) {
    BitSet keyframes = new BitSet();
    long latest = timeline.tick(timeline.frames(), ticksPerSecond) - minTicks;
    long earliest = 0;
    for (int frame = 0; frame < timeline.frames(); frame++) {
      long tick = timeline.tick(frame, ticksPerSecond);
      if ((frame == 0 || tick >= earliest && tick <= latest) && frames.changesAt(frame)) {
        keyframes.set(frame);
        earliest = tick + minTicks;
      }
    }
    return keyframes;
  }

  /** The pixels of some keyframes from all along the animation. */
  private List<int[]> paletteSamples(BitSet keyframes) {
    int fit = FrameSource.MAX_KEPT_PIXELS / (list.width() * list.height());
    int wanted = Math.max(1, Math.min(PALETTE_SAMPLES, fit));
    return IntStream.range(0, wanted)
        .map(i -> keyframes.previousSetBit(i * (timeline.frames() - 1) / Math.max(1, wanted - 1)))
        .distinct()
        .mapToObj(frames::peek)
        .toList();
  }

  private interface ImageSink {
    void add(int[] argb, int delay) throws IOException;
  }

  private void forEachImage(BitSet keyframes, int ticksPerSecond, int minTicks, ImageSink sink)
      throws IOException {
    for (int frame : keyframes.stream().toArray()) {
      int[] argb = frames.take(frame);
      for (int delay : delays(keyframes, frame, ticksPerSecond, minTicks)) {
        sink.add(argb, delay);
      }
      progress.accept(nextKeyframe(keyframes, frame));
    }
  }

  private int nextKeyframe(BitSet keyframes, int frame) {
    int next = keyframes.nextSetBit(frame + 1);
    return next < 0 ? timeline.frames() : next;
  }

  /** How long a keyframe stays: one delay, or several if 16 bits cannot hold it. */
  private int[] delays(BitSet keyframes, int frame, int ticksPerSecond, int minTicks) {
    long ticks =
        Math.max(
            minTicks,
            timeline.tick(nextKeyframe(keyframes, frame), ticksPerSecond)
                - timeline.tick(frame, ticksPerSecond));
    int[] delays = new int[(int) ((ticks + MAX_TICKS - 1) / MAX_TICKS)];
    for (int i = 0; i < delays.length; i++) {
      delays[i] = (int) ((ticks + i) / delays.length);
    }
    return delays;
  }
}
