package io.github.doodleraster.verify;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.bounds.Precision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tells whether a GPU drew a scene right, and if not, why. It is immutable. In a test:
 *
 * <pre>{@code
 * Verifier.of(scene).assertMatches(Capture.ofReadPixels(buffer, width, height));
 * }</pre>
 *
 * <p>There is no pixel budget. A capture matches if a profile gives every pixel under some legal
 * evaluation of the shader, or if every pixel is within bounds for a legal pose; and only if the
 * same test would have failed a blank frame, a still one and another pose.
 */
public final class Verifier {
  final DrawList list;

  /** Null where only the draws were given, as are the next three where they were not. */
  final Scene scene;

  final Gpu gpu;
  final float[] positions;
  final Sines sines;
  final Precision precision;
  final boolean anyPose;

  private Verifier(
      DrawList list,
      Scene scene,
      Gpu gpu,
      float[] positions,
      Sines sines,
      Precision precision,
      boolean anyPose) {
    this.anyPose = anyPose;
    this.list = list;
    this.scene = scene;
    this.gpu = gpu;
    this.positions = positions;
    this.sines = sines;
    this.precision = precision;
  }

  /** A verifier for a scene at its time, on any device. */
  public static Verifier of(Scene scene) {
    return new Verifier(
        Require.present("scene", scene).drawList(),
        scene,
        null,
        null,
        null,
        Precision.LEAST,
        false);
  }

  /**
   * A verifier for any draws. Their stages must compute with the arithmetic that they are given.
   */
  public static Verifier of(DrawList list) {
    return new Verifier(
        Require.present("list", list), null, null, null, null, Precision.LEAST, false);
  }

  /** This verifier for one device. Whatever its profile cannot explain is a mismatch. */
  public Verifier withGpu(Gpu gpu) {
    return new Verifier(
        list, scene, Require.present("gpu", gpu), positions, sines, precision, anyPose);
  }

  /** This verifier with the GPU's {@code gl_Position}s: four floats a vertex, in draw order. */
  public Verifier withVertices(float[] positions) {
    long count = list.draws().stream().mapToLong(draw -> draw.mesh().vertexCount()).sum();
    Require.length(
        "the positions of " + count + " vertices",
        Require.present("positions", positions).length,
        4 * count);
    return new Verifier(list, scene, gpu, positions.clone(), sines, precision, anyPose);
  }

  /** This verifier with the device's own sines. Each comparison asks once, as a rule. */
  public Verifier withSines(Sines sines) {
    return new Verifier(
        list, scene, gpu, positions, Require.present("sines", sines), precision, anyPose);
  }

  /**
   * This verifier with the device's sine of each of the {@link #sineArguments}.
   *
   * @throws IllegalArgumentException if there are more or fewer, or if one is no sine of its
   *     argument
   */
  public Verifier withSines(float[] sines) {
    float[] copy = Require.present("sines", sines).clone();
    Verifier next = withSines(arguments -> copy);
    next.sineTable();
    return next;
  }

  /**
   * This verifier for a device that snaps vertices and texture positions to so many fraction bits,
   * each from 1 to 16. At first both are 4, the least that the specifications allow; desktop GPUs
   * have 8. A frame is judged at the tightest precision that it fits, so more bits only rule out
   * the looser ones. They play no part where a profile explains the frame.
   */
  public Verifier withPrecision(int subPixelBits, int subTexelBits) {
    return new Verifier(
        list, scene, gpu, positions, sines, new Precision(subPixelBits, subTexelBits), anyPose);
  }

  /**
   * This verifier, accepting any pose that a doodle can have, whatever its hash. Where no profile
   * gives the pose, it is fitted to the capture, however large. Such a match checks every pixel,
   * and the scale and centre of the offsets, but neither the hash's bits nor the time.
   *
   * @since 0.2.0
   */
  public Verifier withAnyPose() {
    return new Verifier(list, scene, gpu, positions, sines, precision, true);
  }

  /** The arguments whose sines the draws need, in any legal order or under any known mistake. */
  public float[] sineArguments() {
    return new SineTable().needed(SineArguments.current(list, scene));
  }

  /**
   * Judges a capture.
   *
   * @throws IllegalArgumentException if its size is not the scene's, or the sines are no sines
   */
  public Verdict compare(Capture capture) {
    if (Require.present("capture", capture).width() != list.width()
        || capture.height() != list.height()) {
      throw Require.refusal(
          "the capture",
          list.width() + " x " + list.height() + " pixels like the scene",
          capture.width() + " x " + capture.height());
    }
    Trial trial = new Trial(this, capture.observed(list.colorSpace()));
    return Wording.verdict(trial, new Decision(trial).decide());
  }

  /**
   * Judges a capture in a test, under any framework. Unless it matches, a report goes to a folder
   * of its own under {@code doodle-reports}: in {@code target} or {@code build} if the working
   * directory has one, or else in the working directory.
   *
   * @return the verdict, which is a match
   * @throws AssertionError on a mismatch, and also when it cannot tell
   */
  public Verdict assertMatches(Capture capture) {
    return assertMatches(
        compare(capture),
        verdict -> {
          Path output =
              Stream.of("target", "build")
                  .map(Path::of)
                  .filter(Files::isDirectory)
                  .findFirst()
                  .orElse(Path.of(""));
          int digest =
              Objects.hash(
                  verdict.toString(),
                  verdict.diff.reference().vertices().digest(),
                  Arrays.hashCode(verdict.diff.expected()),
                  Arrays.hashCode(verdict.diff.actual()));
          return output
              .resolve("doodle-reports")
              .resolve(String.format(Locale.ROOT, "%08x", digest));
        });
  }

  /** As {@link #assertMatches(Capture)}, with any report written to this folder. */
  public Verdict assertMatches(Capture capture, Path reportFolder) {
    Require.present("reportFolder", reportFolder);
    return assertMatches(compare(capture), verdict -> reportFolder);
  }

  private static Verdict assertMatches(Verdict verdict, Function<Verdict, Path> folder) {
    if (verdict.isMatch()) {
      return verdict;
    }
    String report;
    try {
      report = verdict.writeReport(folder.apply(verdict)).toAbsolutePath().toString();
    } catch (IOException | IllegalArgumentException e) {
      report = "not written: " + e.getMessage();
    }
    throw new AssertionError(verdict + "\n  report: " + report);
  }

  /** The device's sines, or null. */
  SineTable sineTable() {
    return sines == null ? null : SineTable.ask(sines, list, scene);
  }
}
