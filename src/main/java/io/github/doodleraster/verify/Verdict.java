package io.github.doodleraster.verify;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.differences.Amendment;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.report.PixelExplanation;
import io.github.doodleraster.verify.report.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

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
      return "("
          + x
          + ", "
          + y
          + "): expected RGBA "
          + levels(expected)
          + ", found "
          + levels(found);
    }

    static String levels(int argb) {
      return (argb >> 16 & 255)
          + " "
          + (argb >> 8 & 255)
          + " "
          + (argb & 255)
          + " "
          + (argb >>> 24);
    }
  }

  private final Scene scene;
  private final Conclusion conclusion;
  private final Gpu gpu;
  private final String reason;
  private final List<String> details;

  /** The frames side by side. */
  final FrameDiff diff;

  /**
   * A conclusion with its words.
   *
   * @param scene null where only the draws were given
   * @param gpu the device that the user named, or else the profile that gives every pixel, or null
   */
  Verdict(
      Scene scene,
      Conclusion conclusion,
      Gpu gpu,
      String reason,
      List<String> details,
      FrameDiff diff) {
    this.scene = scene;
    this.conclusion = conclusion;
    this.gpu = gpu;
    this.reason = reason;
    this.details = List.copyOf(details);
    this.diff = diff;
  }

  /** Match, mismatch or cannot tell. */
  public Outcome outcome() {
    return conclusion.finding().outcome;
  }

  /** Whether the outcome is {@link Outcome#MATCH}. */
  public boolean isMatch() {
    return outcome() == Outcome.MATCH;
  }

  /** Whether it is a match by a profile's own rules, and not only within bounds. */
  public boolean isExact() {
    return conclusion.finding() == Finding.EXACT;
  }

  /** The device that was named, or else the profile that explains the frame or its mistake. */
  public Optional<Gpu> gpu() {
    return Optional.ofNullable(gpu);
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
    return conclusion.explanations().stream()
        .map(set -> set.differences().stream().map(Mistake::of).toList())
        .toList();
  }

  /**
   * The scene that the frame does match: the given one with the {@link #differences} made, or as it
   * is on a match. Empty if the frame is not explained, if a scene cannot say what differs (such as
   * the order of the rows), or if only draws were given.
   *
   * @since 0.2.0
   */
  public Optional<Scene> amended() {
    if (scene == null || isMatch()) {
      return Optional.ofNullable(scene);
    }
    return conclusion.explanations().stream()
        .filter(explanation -> explanation.fit().tolerance().canPass())
        .flatMap(
            explanation -> Amendment.of(scene, explanation.changes(), diff.observed()).stream())
        .findFirst();
  }

  /** On a match, the known mistakes that this scene could not have told from a right port. */
  public synchronized List<Mistake> unseen() {
    return conclusion.unseen().get().stream().map(Mistake::of).toList();
  }

  /**
   * In which order the reference evaluates the shaders, and which way its window's y runs, in
   * words.
   *
   * @since 0.2.0
   */
  public String order() {
    return diff.reference().spelling();
  }

  /** The unexplained pixel that is furthest from the reference, if there is one. */
  public Optional<Pixel> worstPixel() {
    return diff.worst();
  }

  /**
   * How the reference arrives at a pixel, counted from the top left: triangles, uvs, texels,
   * weights and blends.
   */
  public String explain(int x, int y) {
    Reference reference = diff.reference();
    Require.between("the pixel's y", y, 0, diff.observed().height() - 1);
    String text = PixelExplanation.of(reference.drawList(), reference.gpu(), x, reference.row(y));
    String turned =
        "Window y grows downward, so the frame is drawn upside down and row "
            + y
            + " is row "
            + reference.row(y)
            + ".\n";
    return (reference.downward() ? turned : "")
        + text
        + "  captured   "
        + Pixel.levels(diff.actual(y * diff.observed().width() + x))
        + "\n";
  }

  /**
   * Writes {@code expected.png}, {@code actual.png}, {@code difference.png} and a page that needs
   * no other file into a folder, which is made if need be.
   *
   * @return the page
   */
  public Path writeReport(Path folder) throws IOException {
    return writeReport(
        folder,
        "a scene of " + diff.observed().width() + " x " + diff.observed().height() + " pixels");
  }

  /**
   * As {@link #writeReport(Path)}, with the scene's name at the head of the page.
   *
   * @since 0.2.0
   */
  public Path writeReport(Path folder, String sceneName) throws IOException {
    Require.present("folder", folder);
    Require.present("sceneName", sceneName);
    int width = diff.observed().width();
    ReportData data = new ReportData(conclusion, diff);
    Summary summary =
        new Summary(
            outcomeInWords(),
            reason,
            sceneName,
            details(),
            data.differences(),
            at -> explain(at % width, at / width));
    return data.report(summary).write(folder);
  }

  private String outcomeInWords() {
    return outcome() == Outcome.UNKNOWN ? "cannot tell" : outcome().name().toLowerCase(Locale.ROOT);
  }

  /** The outcome and the reason for it, on one line. */
  private String headline() {
    return outcomeInWords() + ": " + reason;
  }

  /** The lines that follow the headline. */
  private List<String> details() {
    List<String> lines = new ArrayList<>(details);
    worstPixel().ifPresent(pixel -> lines.add("worst pixel: " + pixel));
    return lines;
  }

  /** The outcome and its reason, then an indented line for each thing that was found. */
  @Override
  public String toString() {
    return headline() + details().stream().map(line -> "\n  " + line).collect(Collectors.joining());
  }
}
