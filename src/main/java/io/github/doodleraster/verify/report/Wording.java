package io.github.doodleraster.verify.report;

import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Damage;
import io.github.doodleraster.verify.check.Looks;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Slack;
import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.explain.Explanation;
import io.github.doodleraster.verify.explain.Findings;
import io.github.doodleraster.verify.explain.FreePose;
import io.github.doodleraster.verify.explain.Given;
import io.github.doodleraster.verify.explain.Hypothesis;
import io.github.doodleraster.verify.explain.Reason;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Judgement;
import io.github.doodleraster.verify.pose.Lazy;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Plausibility;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Puts findings into words. It decides nothing. */
public final class Wording {

  private static final ResourceBundle WORDS =
      ResourceBundle.getBundle(Wording.class.getPackageName() + ".reasons", Locale.ROOT);
  private static final Pattern NAME = Pattern.compile("\\{([a-z-]+)}");

  private static final String SEAM =
      ", with the wrong texels that softpipe reads at a repeating texture's seam";

  /** The three outcomes, as the words take them. */
  public enum Tone {
    MATCH("match"),
    MISMATCH("mismatch"),
    UNKNOWN("cannot tell");

    final String word;

    Tone(String word) {
      this.word = word;
    }
  }

  final Tone tone;
  final Causes causes;

  /** Which frame of an animation it is about, as the start of a clause; or nothing. */
  private final String frame;

  private final Findings findings;
  private final Given given;
  private final Comparison comparison;
  private final Supplier<Optional<Integer>> worst = new Lazy<>(this::findWorst);
  private final Supplier<Damage> damage = new Lazy<>(this::findDamage);
  private final Supplier<List<String>> details = new Lazy<>(this::findDetails);

  /** The words for a verdict on one of so many frames, of which a lone one is 0 of 0. */
  public Wording(
      Tone tone, int frame, int frames, Findings findings, Given given, Hypothesis intended) {
    this.tone = tone;
    this.findings = findings;
    this.given = given;
    comparison = findings.comparison();
    causes = new Causes(given, intended);
    String which =
        tone == Tone.MATCH
            ? "in all " + frames + " frames, with the scene's clock; in the first, "
            : "in frame " + frame + " of " + frames + ", counting from 0, ";
    this.frame = frames == 0 ? "" : which;
  }

  /** The outcome and its reason, then an indented line for each thing that was found. */
  @Override
  public String toString() {
    return tone.word + ": " + reason() + "\n  " + String.join("\n  ", details());
  }

  /** The pixel to show, as {@code y * width + x}, if any is held against the frame. */
  public Optional<Integer> worstPixel() {
    return worst.get();
  }

  /** Where the frame is wrong. */
  public Damage damage() {
    return damage.get();
  }

  private Damage findDamage() {
    boolean isOfProfile = findings.hasChangedMatch() && findings.match().tolerance().isExact();
    return Damage.of(comparison, isOfProfile || findings.passes());
  }

  /** Which pixels are wrong, on which draws, and what they look like. */
  private List<String> where() {
    Damage its = damage();
    Area box = its.box();
    if (box.size() == 0) {
      return List.of("where: no pixel differs");
    }
    IntFunction<String> share =
        draw -> " (" + Math.max(1, Math.round(100 * its.shares()[draw])) + "% of it)";
    String where =
        "where: "
            + its.pixels().cardinality()
            + (findings.passes() ? " pixels differ" : " pixels are wrong")
            + ", within "
            + box.width()
            + " x "
            + box.height()
            + " from ("
            + box.left()
            + ", "
            + box.top()
            + "), on "
            + (its.draws().isEmpty() ? "the background" : causes.draws(its.draws(), share))
            + (its.rightDraws().isEmpty()
                ? ""
                : "; wholly right: " + causes.draws(its.rightDraws(), draw -> ""));
    return findings.passes() ? List.of(where) : List.of(where, looks(new Looks(comparison, its)));
  }

  private static String looks(Looks looks) {
    Stream<String> words = looks.common().stream().map(look -> WORDS.getString(look.name()));
    long[] mean = DoubleStream.of(looks.mean()).mapToLong(Math::round).toArray();
    String lean =
        LongStream.of(mean).allMatch(levels -> levels == 0)
            ? "as often lighter as darker"
            : String.format(
                Locale.ROOT,
                "off by RGBA %+d %+d %+d %+d on average",
                mean[2],
                mean[1],
                mean[0],
                mean[3]);
    return "looks: " + words.collect(Collectors.joining("; ")) + "; the capture is " + lean;
  }

  private Optional<Integer> findWorst() {
    if (findings.passes()) {
      return Optional.empty();
    }
    if (comparison.tolerance().isExact()) {
      return Optional.of(Pictures.of(comparison, comparison.wrong()).worst()).filter(at -> at >= 0);
    }
    return comparison.worst(1).stream().findFirst();
  }

  String reason() {
    return frame + words(findings.reason().name()).orElseThrow();
  }

  /** The words with a key, in the form for the first of the {@link #cases} that has one. */
  private Optional<String> words(String key) {
    Optional<String> found = cases().map(it -> key + it).filter(WORDS::containsKey).findFirst();
    return found.map(
        it ->
            NAME.matcher(WORDS.getString(it))
                .replaceAll(name -> Matcher.quoteReplacement(fill(name.group(1)))));
  }

  private Stream<String> cases() {
    boolean wasFitted =
        given.anyPose() || given.positions() != null || FreePose.isSmall(given.list());
    return Stream.of(
            given.waves() == Poses.Waves.NONE ? ".no-sine" : null,
            given.gpu() != null ? ".named" : null,
            given.sine() != null ? ".sines" : null,
            wasFitted ? null : ".large",
            "")
        .filter(Objects::nonNull);
  }

  private String fill(String name) {
    return switch (name) {
      case "gpu" -> given.gpu().toString();
      case "profile" -> comparison.reference().gpu().toString();
      case "cause" -> causes.clause(findings.explanations().get(0).changes());
      case "rivals" -> rivals();
      case "sprite" -> causes.draws(Set.of(findings.draw()));
      case "oddity" -> oddity(findings.free().judgement());
      default -> WORDS.getString(name);
    };
  }

  /** The differences that other explanations have, which do as well as the first. */
  private String rivals() {
    List<Explanation> all = findings.explanations();
    List<String> ids =
        all.stream()
            .flatMap(it -> it.differences().stream())
            .filter(it -> !all.get(0).differences().contains(it))
            .map(Difference::id)
            .distinct()
            .toList();
    return ids.isEmpty() ? "" : " (or else: " + String.join(", ", ids) + ")";
  }

  private String oddity(Judgement judgement) {
    return WORDS.getString(judgement.oddity().name())
        + (judgement.axis() < 0 ? "" : ", along one axis")
        + (judgement.draw() < 0 ? "" : " (" + causes.draws(Set.of(judgement.draw())) + ")");
  }

  /** The lines that follow the outcome and its reason. */
  List<String> details() {
    return details.get();
  }

  private List<String> findDetails() {
    Observed observed = comparison.observed();
    List<String> lines = new ArrayList<>(tone == Tone.MATCH ? List.of() : where());
    lines.addAll(causes.lines(findings.explanations()));
    if (observed.isBlank()) {
      lines.add("capture: blank; every pixel is RGBA " + Pictures.bytes(observed.firstPixel()));
    }
    Comparison match = findings.match();
    if (findings.hasChangedMatch()) {
      String exactly = match.reference().gpu() + " gives every pixel";
      lines.add(
          "right: all else; allowing for that, "
              + (match.tolerance().isExact() ? exactly : "every pixel is within bounds"));
    }
    if (findings.reason() == Reason.WITHIN_BOUNDS) {
      lines.add("pose: " + knownPose());
    }
    if (findings.free() != null) {
      lines.add("pose: " + measuredPose());
    }
    if (!findings.hint().isEmpty()) {
      lines.add("partly: nearly all of the error goes if " + causes.clause(findings.hint()));
    }
    if (given.positions() != null) {
      Pose computed = comparison.reference().pose().evaluated(given.list());
      lines.add("vertices: " + Divergence.describe(computed, given.positions()));
    }
    lines.add("pixels: " + pixels());
    if (!observed.ignored().isEmpty()) {
      int count = observed.ignored().cardinality();
      lines.add(
          String.format(
              Locale.ROOT,
              "ignored: %d pixels, which are %.1f%% of the frame",
              count,
              100.0 * count / observed.pixels().length));
    }
    if (!observed.hasAlpha() && findings.reason() != Reason.OPAQUE) {
      lines.add("alpha: not checked, since the capture has none, or one that may be forced to 255");
    }
    words(findings.reason() + ".next").ifPresent(next -> lines.add("next: " + next));

    worstPixel().ifPresent(at -> lines.add("worst pixel: " + describe(at)));
    return lines;
  }

  private String describe(int at) {
    int width = comparison.observed().width();
    int expected = comparison.reference().render()[at];
    return Pictures.describe(
        at % width, at / width, expected, comparison.observed().nearest(at, expected));
  }

  private String knownPose() {
    if (given.waves() == Poses.Waves.NONE) {
      return "the one of every device, since the hash takes no sine";
    }
    return given.sine() == null
        ? "exactly " + comparison.reference().pose().gpus().get(0) + "'s"
        : "that of the device's own sines";
  }

  private String measuredPose() {
    Offsets offsets = findings.free().offsets();
    double scale = new Plausibility(offsets, null).scale(draw -> true);
    String how =
        given.positions() == null
            ? "fitted to the picture, which shows "
            : "the given one, which has ";
    String size = String.format(Locale.ROOT, "; their scale is %.2f of the scene's", scale);
    int count = offsets.independent(draw -> true).length;
    return how + count + " independent offsets" + (Double.isNaN(scale) ? "" : size);
  }

  private String pixels() {
    Tolerance tolerance = comparison.tolerance();
    long differing = comparison.inexact();
    if (!findings.passes()) {
      String how =
          tolerance.isExact()
              ? " of " + comparison.reference().gpu()
              : ", some by more than the bounds allow";
      return differing + " differ from the frame that was expected" + how;
    }
    if (tolerance.isExact()) {
      String but = " but " + differing + ", which another order or processor rounds the other way";
      return "all are exact" + (differing == 0 ? "" : but);
    }
    String bits =
        tolerance.subPixelBits()
            + " sub-pixel and "
            + tolerance.subTexelBits()
            + " sub-texel bits"
            + (tolerance.kind() == Tolerance.Kind.SOFTPIPE ? SEAM : "");
    Slack slack = Slack.of(comparison);
    return String.format(
        Locale.ROOT,
        "all are within the bounds for %s; %.1f%% of those drawn are unchecked, and the rest have a range of %.1f levels on average",
        bits,
        100 * slack.unchecked(),
        slack.width());
  }
}
