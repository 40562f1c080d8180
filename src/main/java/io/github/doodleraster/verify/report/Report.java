package io.github.doodleraster.verify.report;

import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.explain.Change;
import io.github.doodleraster.verify.explain.Explanation;
import io.github.doodleraster.verify.explain.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The pictures of a comparison, and a page to inspect them on.
 *
 * @param texts the page's plain text, by the name of its slot: outcome, cause, scene and pixel
 * @param details the verdict's lines after the first
 * @param differences those that explain the frame
 * @param worst the pixel that the page opens on, or -1
 */
public record Report(
    Map<String, String> texts,
    List<String> details,
    List<Named> differences,
    Pictures pictures,
    Observed capture,
    Ranges ranges,
    Overlay overlay,
    int worst) {
  /** A difference, and how far off each pixel is that it makes wrong, if that can be measured. */
  record Named(String id, Optional<IntSummaryStatistics> levels) {}

  /** The report on some findings. */
  public static Report of(Findings findings, Wording wording, String sceneName) {
    Comparison comparison = findings.comparison();
    boolean isBlamed = wording.tone == Wording.Tone.MISMATCH;
    Pictures pictures = Pictures.of(comparison, isBlamed ? comparison.wrong() : new BitSet());
    List<Named> named = new ArrayList<>();
    for (Explanation set : findings.explanations().stream().limit(1).toList()) {
      for (Change one : set.changes()) {
        named.add(new Named(one.difference().id(), wording.causes.levels(one, set)));
      }
    }
    int worst = wording.worstPixel().orElseGet(pictures::worst);
    String pixel =
        worst < 0
            ? "No pixel differs."
            : PixelExplanation.of(comparison, worst % pictures.width(), worst / pictures.width());
    Map<String, String> texts =
        Map.of(
            "outcome",
            wording.tone.word,
            "cause",
            wording.reason(),
            "scene",
            sceneName,
            "pixel",
            pixel);
    Ranges ranges = Ranges.of(comparison, pictures);
    Overlay overlay = Overlay.of(findings);
    return new Report(
        texts, wording.details(), named, pictures, comparison.observed(), ranges, overlay, worst);
  }

  /** All that {@link #write} writes: the expected, actual and difference PNGs, and the page. */
  public static List<Path> files(Path folder) {
    return Stream.of("expected.png", "actual.png", "difference.png", "index.html")
        .map(folder::resolve)
        .toList();
  }

  /** Writes the files into a folder, which is made if need be, and returns the page. */
  public Path write(Path folder) throws IOException {
    // One at a time, so that two reports to one folder do not mix their files.
    synchronized (Report.class) {
      return writeFiles(folder);
    }
  }

  private Path writeFiles(Path folder) throws IOException {
    AtomicFile.createFolder(folder);
    List<Path> files = files(folder);
    for (Path file : files) {
      AtomicFile.requireWritable(file);
    }
    int[] captured = pictures.captured(capture);
    List<int[]> frames = List.of(pictures.expected(), captured, pictures.difference());
    for (int i = 0; i < frames.size(); i++) {
      int[] frame = frames.get(i);
      AtomicFile.write(
          files.get(i), out -> Png.write(pictures.width(), pictures.height(), frame, out));
    }
    AtomicFile.write(files.get(3), out -> new Page(this).write(frames, out));
    return files.get(3);
  }
}
