package io.github.doodleraster.verify;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.explain.Given;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.sines.SineTable;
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
  private final DrawList list;

  /** Null where only the draws were given, as are the next three where they were not. */
  private final Scene scene;

  private final Gpu gpu;
  private final float[] positions;
  private final Sines sines;
  private final Tolerance loosest;
  private final boolean anyPose;

  private Verifier(
      DrawList list,
      Scene scene,
      Gpu gpu,
      float[] positions,
      Sines sines,
      Tolerance loosest,
      boolean anyPose) {
    this.anyPose = anyPose;
    this.list = list;
    this.scene = scene;
    this.gpu = gpu;
    this.positions = positions;
    this.sines = sines;
    this.loosest = loosest;
  }

  /** A verifier for a scene at its time, on any device. */
  public static Verifier of(Scene scene) {
    DrawList list = Require.present("scene", scene).drawList();
    return new Verifier(list, scene, null, null, null, Tolerance.ANY_DEVICE, false);
  }

  /**
   * A verifier for any draws. Their stages must compute with the arithmetic that they are given.
   */
  public static Verifier of(DrawList list) {
    return new Verifier(
        Require.present("list", list), null, null, null, null, Tolerance.ANY_DEVICE, false);
  }

  /**
   * This verifier for one device. Unless {@link #withAnyPose any pose} is accepted, the frame must
   * then have that device's pose; and where its profile is exact, a frame that is only within
   * bounds is no match.
   */
  public Verifier withGpu(Gpu gpu) {
    return new Verifier(
        list, scene, Require.present("gpu", gpu), positions, sines, loosest, anyPose);
  }

  /** This verifier with the GPU's {@code gl_Position}s: four floats a vertex, in draw order. */
  public Verifier withVertices(float[] positions) {
    long count = list.draws().stream().mapToLong(draw -> draw.mesh().vertexCount()).sum();
    Require.length(
        "the positions of " + count + " vertices",
        Require.present("positions", positions).length,
        4 * count);
    return new Verifier(list, scene, gpu, positions.clone(), sines, loosest, anyPose);
  }

  /** This verifier with the device's own sines. Each comparison asks once, as a rule. */
  public Verifier withSines(Sines sines) {
    return new Verifier(
        list, scene, gpu, positions, Require.present("sines", sines), loosest, anyPose);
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
   * the looser ones; one that needs fewer than 8 sub-texel bits is no match. They play no part
   * where a profile explains the frame.
   */
  public Verifier withPrecision(int subPixelBits, int subTexelBits) {
    Tolerance least = new Tolerance(Tolerance.Kind.SPECIFICATION, subPixelBits, subTexelBits);
    return new Verifier(list, scene, gpu, positions, sines, least, anyPose);
  }

  /**
   * This verifier, accepting any pose that a doodle can have, whatever its hash. Where no profile
   * gives the pose, it is fitted to the capture, however large. Such a match checks every pixel,
   * and the scale and centre of the offsets, but neither the hash's bits nor the time.
   *
   * @since 0.2.0
   */
  public Verifier withAnyPose() {
    return new Verifier(list, scene, gpu, positions, sines, loosest, true);
  }

  /** The arguments whose sines the draws need, in any legal order or under any known mistake. */
  public float[] sineArguments() {
    return SineTable.arguments(list, scene);
  }

  /**
   * Judges a capture.
   *
   * @throws IllegalArgumentException if its size is not the scene's, or the sines are no sines
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, which it stays
   */
  public Verdict compare(Capture capture) {
    if (Require.present("capture", capture).width() != list.width()
        || capture.height() != list.height()) {
      throw Require.refusal(
          "the capture",
          list.width() + " x " + list.height() + " pixels like the scene",
          capture.width() + " x " + capture.height());
    }
    Given given =
        new Given(list, scene, gpu, positions, sineTable(), loosest, anyPose, Poses.wavesOf(list));
    return Decision.on(given, capture.observed(list.colorSpace()));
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
    return assertMatches(compare(capture), Verifier::folderFor);
  }

  private static Path folderFor(Verdict verdict) {
    Comparison comparison = verdict.findings.comparison();
    int[][] frames = {comparison.reference().render(), comparison.observed().pixels()};
    String name =
        String.format(
            Locale.ROOT, "%08x", Objects.hash(verdict.toString(), Arrays.deepHashCode(frames)));
    Stream<Path> outputs = Stream.of("target", "build").map(Path::of).filter(Files::isDirectory);
    return outputs.findFirst().orElse(Path.of("")).resolve("doodle-reports").resolve(name);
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
  private SineTable sineTable() {
    return sines == null ? null : SineTable.ask(sines::of, list, scene);
  }
}
