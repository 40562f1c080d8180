package io.github.doodleraster.io;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.Frame;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Writes one frame as a PNG. A failure throws {@link java.nio.file.FileSystemException}, and leaves
 * an older file of the same name whole.
 */
public final class FrameFiles {
  private FrameFiles() {}

  /** Writes a picture to look at, with straight alpha. */
  public static void writePng(Frame frame, Path file) throws IOException {
    write(frame, straightPixels(Require.present("frame", frame)), file);
  }

  /** Writes the framebuffer's own, premultiplied bytes, top row first, as a capture holds them. */
  public static void writeRawPng(Frame frame, Path file) throws IOException {
    write(frame, Require.present("frame", frame).rawPixels(), file);
  }

  static int[] straightPixels(Frame frame) {
    return ((DataBufferInt) frame.toImage().getRaster().getDataBuffer()).getData();
  }

  private static void write(Frame frame, int[] argb, Path file) throws IOException {
    AtomicFile.write(
        Require.present("file", file), out -> Png.write(frame.width(), frame.height(), argb, out));
  }
}
