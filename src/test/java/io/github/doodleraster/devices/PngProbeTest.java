package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gl.Probes;
import io.github.doodleraster.gl.Softpipe;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Sines;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The probe that is drawn with triangles gives the bits that transform feedback gives. */
@Tag("live")
class PngProbeTest {
  private static final float[] ARGUMENTS = arguments();

  @TempDir Path folder;

  @Test
  void onThisMachinesDevice() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      record(GlDevice.of(gl), Probes.strips(ARGUMENTS), folder);
    }
    checkRecording();
  }

  @Test
  void onSoftpipe() throws IOException {
    Softpipe.run(PngProbeTest.class, folder, List.of());
    checkRecording();
  }

  @Test
  void onSwiftShader() throws IOException {
    record(new Chromium(folder), Probes.strips(ARGUMENTS), folder);
    checkRecording();
  }

  @Test
  void onAMultisampledSrgbTargetWithABackground() throws IOException {
    Scene strips =
        Probes.strips(ARGUMENTS)
            .withSamples(4)
            .withColorSpace(ColorSpace.LINEAR)
            .withClear(Rgba.WHITE);
    try (GlContext gl = GlContext.forTest()) {
      record(GlDevice.of(gl), strips, folder);
    }
    checkRecording();
  }

  /** Records into a folder, for {@link Softpipe}. */
  public static void main(String[] args) throws IOException {
    try (GlContext gl = GlContext.open()) {
      record(GlDevice.of(gl), Probes.strips(ARGUMENTS), Path.of(args[0]));
      System.out.println(gl.device());
    }
  }

  /** A scene's arguments, then zero, and then both signs of each exponent that a hash can meet. */
  private static float[] arguments() {
    float[] needed = Verifier.of(LiveScenes.BASE).sineArguments();
    FloatBuffer all = FloatBuffer.allocate(needed.length + 1 + 3 * 150).put(needed).put(0);
    Random random = new Random(1);
    for (int exponent = -120; all.hasRemaining(); exponent++) {
      all.put(Math.scalb(1f, exponent));
      all.put(Math.scalb(Math.nextDown(2f), exponent));
      all.put(Math.scalb(-1 - random.nextFloat(), exponent));
    }
    return all.array();
  }

  private static void record(Device device, Scene strips, Path folder) throws IOException {
    List<GlFrame> frames =
        device.draw(
            List.of(
                new Device.Job(strips, draw -> Probes.pngShaders(device)),
                new Device.Job(LiveScenes.BASE, draw -> Glsl.shipped(draw, device.dialect()))));
    save(frames.get(0), folder.resolve("sines.png"));
    save(frames.get(1), folder.resolve("frame.png"));
    FloatFile.write(Probes.byFeedback(device, ARGUMENTS), folder.resolve("sines.f32"));
  }

  private static void save(GlFrame frame, Path file) throws IOException {
    Files.write(file, Png.bytes(frame.width(), frame.height(), frame.rawPixels()));
  }

  private void checkRecording() throws IOException {
    Sines sines = Sines.read(folder.resolve("sines.png"));
    float[] byFeedback = FloatFile.read(folder.resolve("sines.f32"));
    float[] byPicture = sines.of(ARGUMENTS);
    for (int i = 0; i < ARGUMENTS.length; i++) {
      // The picture does not keep the sign of a zero, which no hash can see.
      assertThat(byPicture[i]).as("sin(%s)", ARGUMENTS[i]).isEqualTo(byFeedback[i] + 0f);
    }
    Verifier.of(LiveScenes.BASE)
        .withSines(sines)
        .assertMatches(Capture.read(folder.resolve("frame.png")));
  }
}
