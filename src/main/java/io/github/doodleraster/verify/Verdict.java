package io.github.doodleraster.verify;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Damage;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.explain.Change;
import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.explain.Explanation;
import io.github.doodleraster.verify.explain.Findings;
import io.github.doodleraster.verify.explain.Given;
import io.github.doodleraster.verify.explain.Reason;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Lazy;
import io.github.doodleraster.verify.report.Pictures;
import io.github.doodleraster.verify.report.PixelExplanation;
import io.github.doodleraster.verify.report.Report;
import io.github.doodleraster.verify.report.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a {@link Verifier} found. {@link #toString} tells all of it. Immutable. */
public final class Verdict {
  /** The three answers. */
  public enum Outcome {
    /** The frame is right. */
    MATCH,
    /** The frame is wrong. */
    MISMATCH,
    /** It cannot be told without more from the device, or a better scene. This is not a pass. */
    UNKNOWN
  }

  /**
   * A pixel that is not as expected. Values are framebuffer bytes, as {@code 0xAARRGGBB}.
   *
   * @param x its column
   * @param y its row, from the top
   * @param expected what the reference has
   * @param found what the capture has
   */
  public record Pixel(int x, int y, int expected, int found) {
    @Override
    public String toString() {
      return Pictures.describe(x, y, expected, found);
    }
  }

  /**
   * Where a frame is wrong for the scene as it was given. A draw goes by the place of its sprite in
   * the scene's list, from 0.
   *
   * @param x the left of the box of the wrong pixels; or of those that differ, where none is surely
   *     wrong
   * @param y its top, from the frame's top
   * @param width its width, which is 0 if no pixel differs
   * @param height its height
   * @param draws those whose meshes lie on such pixels, the most affected first
   * @param rightDraws those that are in the frame and lie on none
   * @since 0.3.0
   */
  public record Where(
      int x, int y, int width, int height, List<Integer> draws, List<Integer> rightDraws) {}

  /** What gave it, and what it rests on. */
  final Decision decision;

  final Findings findings;

  private final Given given;
  private final Outcome outcome;
  private final Supplier<List<Difference>> unseen;
  private final Wording wording;

  /** Which of how many frames it is on; 0 of 0 for a lone one. */
  private final int frame;

  private final int frames;

  Verdict(Decision decision, Outcome outcome, Findings findings) {
    this(decision, outcome, findings, 0, 0);
  }

  private Verdict(Decision decision, Outcome outcome, Findings findings, int frame, int frames) {
    this.decision = decision;
    this.outcome = outcome;
    this.findings = findings;
    this.frame = frame;
    this.frames = frames;
    given = decision.given;
    unseen = new Lazy<>(() -> decision.unseen(findings.comparison()));
    Wording.Tone tone = Wording.Tone.valueOf(outcome.name());
    wording = new Wording(tone, frame, frames, findings, given, decision.intended);
  }

  Verdict ofFrame(int number, int count) {
    return new Verdict(decision, outcome, findings, number, count);
  }

  Verdict with(Outcome other, Findings its) {
    return new Verdict(decision, other, its, frame, frames);
  }

  /**
   * Of an animation, the frame that this verdict and its report are on, from 0: the first that
   * shows what is wrong. It is 0 for a match, and for a lone frame.
   *
   * @since 0.3.0
   */
  public int frame() {
    return frame;
  }

  /** Match, mismatch or cannot tell. */
  public Outcome outcome() {
    return outcome;
  }

  /** Whether the outcome is {@link Outcome#MATCH}. */
  public boolean isMatch() {
    return outcome() == Outcome.MATCH;
  }

  /** Whether it is a match by a profile's own rules, and not only within bounds. */
  public boolean isExact() {
    return findings.reason() == Reason.EXACT;
  }

  /** The device that was named, or else the profile that explains the frame or its mistake. */
  public Optional<Gpu> gpu() {
    Comparison match = findings.match();
    boolean isExact =
        match.tolerance().isExact() && (findings.passes() || findings.hasChangedMatch());
    Gpu gpu = isExact && !given.isOtherDevice(match) ? match.reference().gpu() : given.gpu();
    return Optional.ofNullable(gpu).map(it -> Gpu.named(it.name()).withApi(it.api()));
  }

  /** On a mismatch, every known mistake that explains the frame by itself, likeliest first. */
  public List<Mistake> causes() {
    return explanations().stream()
        .filter(set -> set.size() == 1 && outcome() == Outcome.MISMATCH)
        .map(set -> set.get(0))
        .toList();
  }

  /**
   * The smallest set of known differences that together explain the frame; empty if there is none.
   *
   * @since 0.2.0
   */
  public List<Mistake> differences() {
    return explanations().stream().findFirst().orElse(List.of());
  }

  /**
   * The {@link #differences}, and then each other set that explains the frame as well.
   *
   * @since 0.2.0
   */
  public List<List<Mistake>> explanations() {
    return findings.explanations().stream()
        .map(set -> set.differences().stream().map(Mistake::of).toList())
        .toList();
  }

  /**
   * The scene that the frame does match: the given one with the {@link #differences} made, or as it
   * is on a match. Empty if the frame is not explained, if a scene cannot say what differs (such as
   * the order of the rows), or if only draws were given. The frame is compared with that scene
   * under the same options, so this takes as long as a verdict.
   *
   * @since 0.2.0
   */
  public synchronized Optional<Scene> amended() {
    if (given.scene() == null || isMatch()) {
      return Optional.ofNullable(given.scene());
    }
    Scene undecided = null;
    for (Explanation explanation : findings.explanations()) {
      if (explanation.changes().stream().allMatch(Change::isOfScene)) {
        Scene scene = decision.intended.with(explanation.changes()).sceneLike(given.scene());
        Outcome its =
            Decision.onFrame(given.with(scene), decision.intended.observed(), null).outcome;
        if (its == Outcome.MATCH) {
          return Optional.of(scene);
        }
        undecided = undecided == null && its == Outcome.UNKNOWN ? scene : undecided;
      }
    }
    return Optional.ofNullable(undecided);
  }

  /**
   * On a match, the known mistakes that this scene could not have told from a right port. They are
   * tried when this is first called, which takes several times as long as the match did.
   */
  public synchronized List<Mistake> unseen() {
    return isMatch() ? unseen.get().stream().map(Mistake::of).toList() : List.of();
  }

  /**
   * In which order the reference evaluates the shaders, and which way its window's y runs, in
   * words.
   *
   * @since 0.2.0
   */
  public String order() {
    return findings.comparison().reference().spelling();
  }

  /**
   * An unexplained pixel that is far from the reference, if there is one: the furthest in an exact
   * comparison, and otherwise the furthest of some thousands that are likeliest to be wrong.
   */
  public Optional<Pixel> worstPixel() {
    Observed observed = findings.comparison().observed();
    int width = observed.width();
    int[] expected = findings.comparison().reference().render();
    return wording
        .worstPixel()
        .map(
            at ->
                new Pixel(
                    at % width, at / width, expected[at], observed.nearest(at, expected[at])));
  }

  /**
   * Where the frame is wrong. Only a match has no such place.
   *
   * @since 0.3.0
   */
  public Optional<Where> where() {
    if (isMatch()) {
      return Optional.empty();
    }
    Damage damage = wording.damage();
    Area box = damage.box();
    return Optional.of(
        new Where(
            box.left(),
            box.top(),
            box.width(),
            box.height(),
            given.numbersOf(damage.draws()),
            given.numbersOf(damage.rightDraws())));
  }

  /**
   * How the reference arrives at a pixel, counted from the top left: triangles, uvs, texels,
   * weights and blends.
   */
  public String explain(int x, int y) {
    return PixelExplanation.of(findings.comparison(), x, y);
  }

  /**
   * Writes {@code expected.png}, {@code actual.png}, {@code difference.png} and a page that needs
   * no other file into a folder, which is made if need be. Of two threads that write to one folder,
   * the later leaves its whole report.
   *
   * @return the page
   */
  public Path writeReport(Path folder) throws IOException {
    return writeReport(
        folder, "a scene of " + given.list().width() + " x " + given.list().height() + " pixels");
  }

  /**
   * As {@link #writeReport(Path)}, with the scene's name at the head of the page.
   *
   * @since 0.2.0
   */
  public Path writeReport(Path folder, String sceneName) throws IOException {
    Require.present("folder", folder);
    Require.present("sceneName", sceneName);
    return Report.of(findings, wording, sceneName).write(folder);
  }

  /** The outcome and its reason, then an indented line for each thing that was found. */
  @Override
  public String toString() {
    return wording.toString();
  }
}
