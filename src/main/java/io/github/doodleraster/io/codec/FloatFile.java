package io.github.doodleraster.io.codec;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.io.InputException;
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

  /** Reads all the floats of a file. */
  public static float[] read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + (Files.exists(file) ? ": not a file" : ": no such file"));
    }
    long size = Files.size(file);
    if (size > MAX_BYTES) {
      throw new InputException(file + ": expected at most " + MAX_BYTES + " bytes, found " + size);
    }
    if (size % Float.BYTES != 0) {
      throw new InputException(file + ": expected floats of 4 bytes, found " + size + " bytes");
    }
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    float[] values = new float[bytes.remaining() / Float.BYTES];
    bytes.asFloatBuffer().get(values);
    return values;
  }
}
