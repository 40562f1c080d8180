package io.github.doodleraster.io;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A scene over a span of time, to be written as a looping GIF or APNG, as a sprite sheet or as
 * numbered PNGs.
 *
 * <pre>{@code
 * Animation.of(scene).withDuration(3).writeGif(Path.of("doodle.gif"));
 * }</pre>
 *
 * <p>It is immutable. Writing draws each pose once, with {@link Gpu#IEEE} unless told otherwise,
 * and streams it, so memory does not grow with the length. There may be up to a million frames. A
 * fragment stage that reads the time is drawn in every frame, to see whether it changed. A failed
 * write throws {@link java.nio.file.FileSystemException}, and leaves an older file of the same name
 * whole.
 */
public final class Animation {
  private final DrawList list;
  private final Timeline timeline;
  private final Renderer renderer;
  private final IntConsumer progress;

  private Animation(DrawList list, Timeline timeline, Renderer renderer, IntConsumer progress) {
    this.list = list;
    this.timeline = timeline;
    this.renderer = Require.present("renderer", renderer);
    this.progress = Require.present("progress", progress);
  }

  /**
   * A scene from its own time on. If all its moving sprites have one noise snap, from 0.04 to 100
   * s, that is ten poses with one frame each, and otherwise 2 s at 25 frames a second. It is longer
   * where that lets several drawings, or the loop of a doodle or a boil, come round.
   */
  public static Animation of(Scene scene) {
    return of(Require.present("scene", scene).drawList(), Timeline.of(scene));
  }

  /** Any draws from their own time on, for 2 s at 25 frames a second. */
  public static Animation of(DrawList list) {
    return of(list, Timeline.from(Require.present("list", list).time()));
  }

  private static Animation of(DrawList list, Timeline timeline) {
    return new Animation(list, timeline, Renderer.of(Gpu.IEEE), frames -> {});
  }

  /** This animation's timing with other draws, such as its own and an overlay. */
  public Animation withDraws(List<Draw> draws) {
    return new Animation(list.withDraws(draws), timeline, renderer, progress);
  }

  /** This animation at from 0.01 to 1000 frames a second, with frame n at its time + n / rate. */
  public Animation withFrameRate(float rate) {
    Require.between("the frame rate", rate, Timeline.MIN_RATE, Timeline.MAX_RATE);
    return with(new Timeline(list.time(), rate, timeline.seconds()));
  }

  /** This animation with another length, which is rounded to a whole number of frames. */
  public Animation withDuration(float seconds) {
    Require.positive("the duration", seconds);
    return with(new Timeline(timeline.start(), timeline.rate(), seconds));
  }

  /** This animation drawn with another profile or number of threads. */
  public Animation withRenderer(Renderer renderer) {
    return new Animation(list, timeline, renderer, progress);
  }

  /** This animation with a listener that is told, as it is written, how many frames are done. */
  public Animation withProgress(IntConsumer progress) {
    return new Animation(list, timeline, renderer, progress);
  }

  /** The number of frames. A GIF or an APNG stores a run of equal frames as one image. */
  public int frameCount() {
    return timeline.frames();
  }

  /**
   * Each of the {@link #frameCount} frames as a new image with straight alpha, drawn when it is
   * asked for.
   */
  public Iterable<BufferedImage> frames() {
    int count = frameCount();
    return () ->
        IntStream.range(0, count)
            .mapToObj(frame -> renderer.render(list.withTime(timeline.time(frame))).toImage())
            .iterator();
  }

  /**
   * Writes a GIF, with up to 255 colours for all its frames. Edges are cut at half alpha, and soft
   * alpha is dithered. Browsers allow 50 images a second, so briefer poses are left out.
   */
  public void writeGif(Path file) throws IOException {
    AtomicFile.write(Require.present("file", file), writer(false)::writeGif);
  }

  /**
   * Writes an animated PNG, with every colour and straight alpha. Poses briefer than 11 ms are left
   * out, since browsers would slow them down.
   */
  public void writeApng(Path file) throws IOException {
    AtomicFile.write(Require.present("file", file), writer(false)::writeApng);
  }

  /**
   * Writes every pose into one PNG with straight alpha, row by row from the top left, and a JSON
   * atlas in the form that TexturePacker and Aseprite export. The whole sheet is held in memory.
   */
  public void writeSheet(Path image, Path atlas, int columns) throws IOException {
    Require.between("columns", columns, 1, Limits.SIDE);
    AtomicFile.requireWritable(Require.present("image", image));
    AtomicFile.requireWritable(Require.present("atlas", atlas));
    if (atlas.toAbsolutePath().normalize().equals(image.toAbsolutePath().normalize())) {
      throw Require.refusal("the atlas", "another file than the image", atlas);
    }
    writer(false).writeSheet(image, atlas, columns);
  }

  /**
   * Writes a PNG with straight alpha for each frame. The frame's number, from 0, takes the place of
   * {@code %d} or the like in the file's name, as in {@code frame-%04d.png}.
   */
  public void writeFrames(Path pattern) throws IOException {
    writer(false).writeFrames(Require.present("pattern", pattern));
  }

  /** As {@link #writeFrames}, but with the bytes that {@link FrameFiles#writeRawPng} writes. */
  public void writeRawFrames(Path pattern) throws IOException {
    writer(true).writeFrames(Require.present("pattern", pattern));
  }

  @Override
  public String toString() {
    return "Animation[%s, %s s at %s frames a second]"
        .formatted(list, (float) timeline.seconds(), (float) timeline.rate());
  }

  private Animation with(Timeline timeline) {
    return new Animation(list, timeline, renderer, progress);
  }

  private AnimationWriter writer(boolean raw) {
    return new AnimationWriter(list, renderer, timeline, progress, raw);
  }
}
