package io.github.doodleraster.verify;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.explain.Clock;
import io.github.doodleraster.verify.explain.Given;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.sines.SineTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
  /** All but the sines' table, which is asked for when a frame is compared. */
  private final Given given;

  /** Null where none were given. */
  private final Sines sines;

  private final List<Area> ignored;

  private Verifier(Given given, Sines sines, List<Area> ignored) {
    this.given = given;
    this.sines = sines;
    this.ignored = ignored;
  }

  private Verifier with(Gpu gpu, float[] positions, Tolerance loosest, boolean anyPose) {
    return new Verifier(
        new Given(given.list(), given.scene(), gpu, positions, null, loosest, anyPose, null),
        sines,
        ignored);
  }

  private static Verifier of(DrawList list, Scene scene) {
    return new Verifier(
        new Given(list, scene, null, null, null, Tolerance.ANY_DEVICE, false, null),
        null,
        List.of());
  }

  /** A verifier for a scene at its time, on any device. */
  public static Verifier of(Scene scene) {
    return of(Require.present("scene", scene).drawList(), scene);
  }

  /**
   * A verifier for any draws. Their stages must compute with the arithmetic that they are given.
   */
  public static Verifier of(DrawList list) {
    return of(Require.present("list", list), null);
  }

  /**
   * This verifier for one device. Unless {@link #withAnyPose any pose} is accepted, the frame must
   * then have that device's pose; and where its profile is exact, a frame that is only within
   * bounds is no match.
   */
  public Verifier withGpu(Gpu gpu) {
    return with(Require.present("gpu", gpu), given.positions(), given.loosest(), given.anyPose());
  }

  /** This verifier with the GPU's {@code gl_Position}s: four floats a vertex, in draw order. */
  public Verifier withVertices(float[] positions) {
    long count = given.list().draws().stream().mapToLong(draw -> draw.mesh().vertexCount()).sum();
    Require.length(
        "the positions of " + count + " vertices",
        Require.present("positions", positions).length,
        4 * count);
    return with(given.gpu(), positions.clone(), given.loosest(), given.anyPose());
  }

  /** This verifier with the device's own sines. Each comparison asks once, as a rule. */
  public Verifier withSines(Sines sines) {
    return new Verifier(given, Require.present("sines", sines), ignored);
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
    next.complete(given);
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
    return with(given.gpu(), given.positions(), least, given.anyPose());
  }

  /**
   * This verifier, accepting any pose that a doodle can have, whatever its hash. Where no profile
   * gives the pose, it is fitted to the capture, however large. Such a match checks every pixel,
   * and the scale and centre of the offsets, but neither the hash's bits nor the time.
   *
   * @since 0.2.0
   */
  public Verifier withAnyPose() {
    return with(given.gpu(), given.positions(), given.loosest(), true);
  }

  /**
   * This verifier without one more rectangle of the frame, such as a clock or a counter. It is in
   * pixels from the top left, and may reach past the frame.
   *
   * @throws IllegalArgumentException if it holds no pixel of the frame
   * @since 0.3.0
   */
  public Verifier withIgnored(int x, int y, int width, int height) {
    Area frame = Area.of(given.list());
    Area area = frame.clip(x, y, x + (width - 1.0), y + (height - 1.0));
    if (area.size() == 0) {
      throw Require.refusal(
          "a rectangle to ignore",
          "one with pixels of the " + frame.width() + " x " + frame.height() + " frame",
          x + "," + y + "," + width + "," + height);
    }
    return new Verifier(given, sines, Stream.concat(ignored.stream(), Stream.of(area)).toList());
  }

  /** The arguments whose sines the draws need, in any legal order or under any known mistake. */
  public float[] sineArguments() {
    return SineTable.arguments(given.list(), given.scene());
  }

  /**
   * Judges a capture.
   *
   * @throws IllegalArgumentException if its size is not the scene's, or the sines are no sines
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, which it stays
   */
  public Verdict compare(Capture capture) {
    Observed observed = observed(capture);
    return Decision.onFrame(complete(given), observed, capture.inSrgb());
  }

  /**
   * Judges an animation, in which frame n is at the scene's time plus {@code n / framesPerSecond}.
   * Each frame must be right. Besides, frames of one hold must share a pose, and frames of
   * different holds must not. The verdict is on the first frame that shows a fault.
   *
   * @throws IllegalArgumentException as for one frame, and if vertices were given, which are those
   *     of one time
   * @since 0.3.0
   */
  public Verdict compare(List<Capture> frames, float framesPerSecond) {
    Require.positive("framesPerSecond", framesPerSecond);
    Require.between(
        "the number of frames", Require.present("frames", frames).size(), 1, Integer.MAX_VALUE);
    if (given.positions() != null && frames.size() > 1) {
      throw new IllegalArgumentException(
          "the vertices are those of one frame, and cannot be given with several");
    }
    List<Observed> observed = frames.stream().map(this::observed).toList();
    Clock clock = new Clock(given, observed, framesPerSecond);
    return Decision.onAnimation(
        clock,
        n ->
            Decision.onFrame(
                complete(given.at(clock.time(n))), observed.get(n), frames.get(n).inSrgb()));
  }

  private Observed observed(Capture capture) {
    DrawList list = given.list();
    if (Require.present("capture", capture).width() != list.width()
        || capture.height() != list.height()) {
      throw Require.refusal(
          "the capture",
          list.width() + " x " + list.height() + " pixels like the scene",
          capture.width() + " x " + capture.height());
    }
    Observed observed = capture.observed(list.colorSpace()).ignoring(ignored);
    if (observed.ignored().cardinality() == observed.pixels().length) {
      throw new IllegalArgumentException("the ignored rectangles leave no pixel to compare");
    }
    return observed;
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

  /**
   * The same for {@link #compare(List, float) an animation}.
   *
   * @since 0.3.0
   */
  public Verdict assertMatches(List<Capture> frames, float framesPerSecond) {
    return assertMatches(compare(frames, framesPerSecond), Verifier::folderFor);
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

  /** What was given, with the device's sines and what the stages take. */
  private Given complete(Given it) {
    SineTable table = sines == null ? null : SineTable.ask(sines::of, it.list(), it.scene());
    return new Given(
        it.list(),
        it.scene(),
        it.gpu(),
        it.positions(),
        table,
        it.loosest(),
        it.anyPose(),
        Poses.wavesOf(it.list()));
  }
}
