package io.github.doodleraster.verify.differences;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.model.Coding;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lists every change that can be tried on a capture. */
public final class Changes {
  private Changes() {}

  /**
   * The changes of a right hypothesis, likeliest first.
   *
   * @param scene what its draws come from, or null
   */
  public static List<Change> of(Hypothesis right, Scene scene) {
    List<Change> all = new ArrayList<>(ofReadback(right));
    SpriteEdits sprites = scene == null ? null : new SpriteEdits(scene);
    all.addAll(PoseChanges.of(right.list(), sprites));
    all.addAll(TextureChanges.of(right.list(), sprites));
    all.addAll(StateChanges.of(right));
    all.sort(Comparator.comparing(Change::difference));
    return all;
  }

  private static List<Change> ofReadback(Hypothesis right) {
    List<Change> all = new ArrayList<>();
    all.add(reading(Difference.UPSIDE_DOWN, Observed::reverse));
    all.add(reading(Difference.BGRA, Observed::swap));
    if (right.observed().coding() != Coding.RAW) {
      return all;
    }
    if (right.observed().hasOneTransparentColor()) {
      Change bytewise =
          reading(Difference.CAPTURE_STRAIGHT, observed -> observed.with(Coding.STRAIGHT));
      if (right.list().colorSpace() == ColorSpace.LINEAR) {
        all.add(
            reading(
                Difference.CAPTURE_STRAIGHT, observed -> observed.with(Coding.STRAIGHT_LINEAR)));
        all.add(
            bytewise.saying(
                "the capture's sRGB bytes were divided by alpha undecoded, which --straight does not undo"));
      } else {
        all.add(bytewise);
      }
    }
    all.add(
        reading(Difference.SRGB, observed -> observed.with(Coding.ENCODED))
            .saying("the frame's bytes were encoded as sRGB once more"));
    all.add(
        reading(Difference.SRGB, observed -> observed.with(Coding.DECODED))
            .saying("the frame's bytes were decoded from sRGB"));
    return all;
  }

  private static Change reading(Difference difference, UnaryOperator<Observed> edit) {
    return Change.of(
        difference, "", hypothesis -> hypothesis.with(edit.apply(hypothesis.observed())));
  }
}
