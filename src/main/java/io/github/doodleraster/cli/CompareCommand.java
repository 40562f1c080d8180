package io.github.doodleraster.cli;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.codec.FramePattern;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Sines;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.report.Report;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells whether a captured frame is right. */
final class CompareCommand {
  private static final int LONGEST_GAP = 100;

  private static final Option GPU = Option.gpu("the device that drew it, if known");
  private static final Option TIME =
      Option.of("--time", "T", "the time in seconds, in place of the scene's");
  private static final Option VERTICES =
      Option.of("--vertices", "IN.f32", "the GPU's gl_Position for each vertex, in draw order");
  private static final Option SINES =
      Option.of("--sines", "FILE", "the GPU's sines of what probe wrote, as a .png or as floats");
  private static final Option SUB_PIXEL =
      Option.of("--sub-pixel-bits", "N", "vertex precision of a GPU with no profile (default 4)");
  private static final Option SUB_TEXEL =
      Option.of("--sub-texel-bits", "N", "its texture position precision (default 4)");
  private static final Option STRAIGHT =
      Option.flag("--straight", "the capture's colours were divided by alpha");
  private static final Option BOTTOM_UP =
      Option.flag("--bottom-up", "the capture's bottom row comes first");
  private static final Option REPORT =
      Option.of("--report", "DIR", "write the pictures and a page to inspect them on");
  private static final Option PIXEL =
      Option.of("--pixel", "X,Y", "explain one pixel, counted from the top left");
  private static final Option ANY_POSE =
      Option.flag("--any-pose", "accept any pose that a doodle can have, whatever its hash");
  private static final Option AMEND =
      Option.of("--amend", "OUT.json", "write the scene that the frame does match");
  private static final Option FPS =
      Option.of("--fps", "N", "the captures are an animation: frame n is at the time plus n / N");
  private static final Option IGNORE =
      Option.of(
          "--ignore", "X,Y,W,H...", "leave out a rectangle, from the top left; may be repeated");
  private static final Option ORDER =
      Option.flag("--order", "print in which order the shaders were evaluated");
  private static final Option UNSEEN =
      Option.flag("--unseen", "on a match, list the known differences that would have passed too");
  private static final Option JSON = Option.flag("--json", "print the verdict as one JSON object");

  static final Command COMMAND =
      new Command(
          "compare",
          "tell whether a GPU's frame is right, and if not, why",
          List.of(
              "SCENE.json CAPTURE.png [options]", "SCENE.json CAPTURE.png... --fps N [options]"),
          List.of(
              GPU, ANY_POSE, TIME, FPS, IGNORE, VERTICES, SINES, SUB_PIXEL, SUB_TEXEL, STRAIGHT,
              BOTTOM_UP, AMEND, REPORT, PIXEL, ORDER, UNSEEN, JSON),
          "The capture holds the framebuffer's own, premultiplied bytes, top row first.\n"
              + "A name such as frame-%03d.png stands for the files that are numbered from 0, or from 1.\n"
              + "Exit status: 0 match, 1 mismatch, 2 bad usage or input, 3 cannot tell.",
          CompareCommand::run);

  private CompareCommand() {}

  private static int run(Arguments arguments, Terminal terminal) throws IOException {
    List<Path> files = arguments.pathsAtLeast("SCENE.json", "CAPTURE.png");
    if (files.get(0).toString().matches("(?i).*\\.(png|jpe?g|gif|bmp|tiff?)")) {
      throw arguments.misuse("the scene file comes first, but " + files.get(0) + " is an image");
    }
    List<Path> captured = files.stream().skip(1).flatMap(CompareCommand::numbered).toList();
    Optional<Float> fps = arguments.number(FPS).map(it -> Require.positive("--fps", it));
    if (captured.size() > 1 && (fps.isEmpty() || arguments.has(SINES) || arguments.has(VERTICES))) {
      throw arguments.misuse(
          "several captures need --fps, and cannot have --sines or --vertices, which are those of one time");
    }
    Inputs inputs = new Inputs();
    Scene scene = inputs.scene(files.get(0));
    Verifier verifier =
        verifier(arguments.number(TIME).map(scene::withTime).orElse(scene), arguments);
    List<Capture> captures = new ArrayList<>();
    for (Path file : captured) {
      captures.add(capture(file, arguments));
    }
    Optional<int[]> pixel = arguments.text(PIXEL).map(text -> pixel(text, scene, arguments));
    Optional<Path> folder = arguments.path(REPORT);
    List<Path> used = new ArrayList<>(inputs.files());
    used.addAll(captured);
    Stream.of(VERTICES, SINES).forEach(option -> arguments.path(option).ifPresent(used::add));
    for (Path output : folder.map(Report::files).orElse(List.of())) {
      AtomicFile.requireNotInput(output, used);
      AtomicFile.requireNewOrOwn(output, CompareCommand::isInAReport);
    }

    Optional<Path> amend = arguments.path(AMEND);
    if (amend.isPresent()) {
      AtomicFile.requireNotInput(amend.get(), used);
      AtomicFile.requireWritable(amend.get());
    }

    Verdict verdict;
    Progress progress = Progress.timing(terminal, "comparing");
    try (progress) {
      verdict =
          Command.withFileName(
              files.get(1),
              () ->
                  fps.isPresent()
                      ? verifier.compare(captures, fps.get())
                      : verifier.compare(captures.get(0)));
    }
    Optional<Path> page =
        folder.isPresent()
            ? Optional.of(verdict.writeReport(folder.get(), files.get(0).toString()))
            : Optional.empty();
    Optional<Path> amended = amend.isPresent() ? amend(verdict, amend.get(), terminal) : amend;
    Optional<String> explanation = pixel.map(xy -> verdict.explain(xy[0], xy[1]));
    if (arguments.has(JSON)) {
      terminal.out().println(VerdictJson.of(verdict, page, amended, explanation));
    } else {
      terminal
          .out()
          .println(verdict + (arguments.has(ORDER) ? "\n  order: " + verdict.order() : ""));
      if (arguments.has(UNSEEN) && verdict.isMatch()) {
        terminal.out().println("  unseen: this scene could not have shown " + verdict.unseen());
      }
      amended.ifPresent(path -> terminal.out().println("  amended: " + path));
      page.ifPresent(path -> terminal.out().println("  report: " + path));
      explanation.ifPresent(terminal.out()::print);
    }
    return switch (verdict.outcome()) {
      case MATCH -> Command.DONE;
      case MISMATCH -> Command.MISMATCH;
      case UNKNOWN -> Command.UNKNOWN;
    };
  }

  /**
   * A file, or all that a pattern stands for. One that is missing, as the first or in a gap, is
   * left for its reader to refuse.
   */
  private static Stream<Path> numbered(Path file) {
    if (!FramePattern.isPattern(file) || Files.exists(file)) {
      return Stream.of(file);
    }
    int first =
        Files.exists(FramePattern.file(file, 0)) || !Files.exists(FramePattern.file(file, 1))
            ? 0
            : 1;
    return IntStream.iterate(
            first,
            n ->
                n == first
                    || IntStream.range(n, n + LONGEST_GAP)
                        .anyMatch(later -> Files.exists(FramePattern.file(file, later))),
            n -> n + 1)
        .mapToObj(n -> FramePattern.file(file, n));
  }

  private static Capture capture(Path file, Arguments arguments) throws IOException {
    Capture read =
        Capture.read(file)
            .withRows(arguments.has(BOTTOM_UP) ? Capture.Rows.BOTTOM_UP : Capture.Rows.TOP_DOWN);
    return arguments.has(STRAIGHT) ? read.withStraightAlpha() : read;
  }

  /** Whether the page in a file's folder is a report's, which says its outcome near its start. */
  private static boolean isInAReport(Path file) throws IOException {
    Path page = file.resolveSibling("index.html");
    if (!Files.isRegularFile(page)) {
      return false;
    }
    try (Stream<String> lines = Files.lines(page, StandardCharsets.ISO_8859_1)) {
      return lines.anyMatch(line -> line.startsWith("<header data-outcome="));
    }
  }

  /** Writes the amended scene, or else says why there is none. */
  private static Optional<Path> amend(Verdict verdict, Path file, Terminal terminal)
      throws IOException {
    Optional<Scene> scene = verdict.amended();
    if (scene.isEmpty()) {
      String why =
          verdict.differences().isEmpty()
              ? "no known difference explains the frame"
              : "a scene file cannot say all of " + verdict.differences();
      terminal.err().println("warning: " + file + " was not written: " + why);
      return Optional.empty();
    }
    SceneFiles.write(scene.get(), file);
    return Optional.of(file);
  }

  private static int[] pixel(String text, Scene scene, Arguments arguments) {
    if (text.matches("\\d{1,5}, ?\\d{1,5}")) {
      int[] xy = Stream.of(text.split(", ?")).mapToInt(Integer::parseInt).toArray();
      if (xy[0] < scene.width() && xy[1] < scene.height()) {
        return xy;
      }
    }
    throw arguments.refusal(
        PIXEL, "from 0,0 to " + (scene.width() - 1) + "," + (scene.height() - 1));
  }

  private static Verifier verifier(Scene scene, Arguments arguments) throws IOException {
    Verifier any =
        Verifier.of(scene)
            .withPrecision(
                arguments.integer(SUB_PIXEL, 1, Tolerance.MOST_BITS).orElse(Tolerance.LEAST_BITS),
                arguments.integer(SUB_TEXEL, 1, Tolerance.MOST_BITS).orElse(Tolerance.LEAST_BITS));
    Verifier verifier = arguments.gpu(GPU).map(any::withGpu).orElse(any);
    verifier = arguments.has(ANY_POSE) ? verifier.withAnyPose() : verifier;
    for (String text : arguments.texts(IGNORE)) {
      if (!text.matches("\\d{1,5}(, ?\\d{1,5}){3}")) {
        throw arguments.refusal(IGNORE, "four whole numbers, as in 0,0,64,16");
      }
      int[] box = Stream.of(text.split(", ?")).mapToInt(Integer::parseInt).toArray();
      verifier = verifier.withIgnored(box[0], box[1], box[2], box[3]);
    }
    verifier = withFloats(verifier, arguments.path(VERTICES), Verifier::withVertices);
    return withSines(verifier, arguments.path(SINES));
  }

  private static Verifier withSines(Verifier verifier, Optional<Path> file) throws IOException {
    if (file.isEmpty() || !file.get().toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      return withFloats(verifier, file, Verifier::withSines);
    }
    Sines picture = Sines.read(file.get());
    return Command.withFileName(
        file.get(), () -> verifier.withSines(picture.of(verifier.sineArguments())));
  }

  private static Verifier withFloats(
      Verifier verifier, Optional<Path> file, BiFunction<Verifier, float[], Verifier> with)
      throws IOException {
    if (file.isEmpty()) {
      return verifier;
    }
    float[] values = FloatFile.read(file.get());
    return Command.withFileName(file.get(), () -> with.apply(verifier, values));
  }
}
