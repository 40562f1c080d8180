package io.github.doodleraster.io.codec;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.io.read.InputFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes {@code .f32} files: little-endian floats with no header. */
public final class FloatFile {
  /** Four floats for each vertex of the largest frame. */
  private static final long MAX_BYTES = 16L * Limits.VERTICES;

  private FloatFile() {}

  /** Writes the floats bit for bit. */
  public static void write(float[] values, Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    AtomicFile.write(
        file,
        out -> {
          for (float value : values) {
            out.write(bytes.putFloat(0, value).array());
          }
        });
  }

  public static float[] read(Path file) throws IOException {
    try {
      InputFile.requireRegular(file, MAX_BYTES);
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
      if (bytes.limit() % Float.BYTES != 0) {
        throw new IOException("expected floats of 4 bytes, found " + bytes.limit() + " bytes");
      }
      float[] values = new float[bytes.limit() / Float.BYTES];
      bytes.asFloatBuffer().get(values);
      return values;
    } catch (IOException e) {
      throw Failures.of(file, e);
    }
  }
}
