package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Scene;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A movement of the picture: it is stretched and then turned about a point, and then shifted.
 *
 * @param right pixels
 * @param down pixels
 * @param wider per cent
 * @param taller the same along the height
 * @param degrees counter-clockwise
 * @param x the point, in pixels from the left
 * @param y the same from the top
 */
public record Placement(
    float right, float down, float wider, float taller, float degrees, float x, float y) {
  /** The placement that has some {@link #numbers}. */
  static Placement of(float[] numbers, float x, float y) {
    boolean isShift = numbers[2] == 0 && numbers[3] == 0 && numbers[4] == 0;
    // Adding 0 turns -0 into 0, which a record's equals tells apart.
    return new Placement(
        numbers[0] + 0f,
        numbers[1] + 0f,
        numbers[2] + 0f,
        numbers[3] + 0f,
        numbers[4] + 0f,
        isShift ? 0 : x,
        isShift ? 0 : y);
  }

  /** All but the point. They are 0 for no movement. */
  float[] numbers() {
    return new float[] {right, down, wider, taller, degrees};
  }

  /** Two kinds of shift have names of their own. */
  Difference difference() {
    if (wider != 0 || taller != 0 || degrees != 0) {
      return Difference.MOVED;
    }
    if (right % 1 == 0 && down % 1 == 0) {
      return Difference.SHIFTED;
    }
    boolean isHalf =
        right % 0.5f == 0 && down % 0.5f == 0 && Math.abs(right) < 1 && Math.abs(down) < 1;
    return isHalf ? Difference.HALF_PIXEL : Difference.MOVED;
  }

  /**
   * An account with some draws moved: by the camera if they are all, and otherwise each by its
   * matrix.
   */
  Hypothesis applyTo(Hypothesis hypothesis, IntPredicate draws) {
    Scene scene = hypothesis.scene();
    Matrix move = inClipSpace(scene.width(), scene.height());
    Matrix camera = scene.camera().viewProjection(scene.width(), scene.height());
    boolean isAll = IntStream.of(hypothesis.draws()).allMatch(draws);
    Hypothesis moved =
        hypothesis.with(
            draws,
            sprite -> {
              Matrix its =
                  sprite.mvp().orElse(sprite.batched() ? camera : camera.times(sprite.model()));
              return isAll && sprite.mvp().isEmpty() ? sprite : sprite.withMvp(move.times(its));
            });
    return isAll ? moved.with(moved.scene().withCamera(Camera.of(move.times(camera)))) : moved;
  }

  private Matrix inClipSpace(float width, float height) {
    float cos = (float) StrictMath.cos(Math.toRadians(degrees));
    float sin = (float) StrictMath.sin(Math.toRadians(degrees));
    float[] across = {cos * (1 + wider / 100), sin * (1 + wider / 100) * width / height};
    float[] along = {-sin * (1 + taller / 100) * height / width, cos * (1 + taller / 100)};
    float[] point = {2 * x / width - 1, 1 - 2 * y / height};
    float[] shift = {2 * right / width, -2 * down / height};
    for (int i = 0; i < 2; i++) {
      shift[i] += point[i] - across[i] * point[0] - along[i] * point[1];
    }
    return Matrix.of(
        new float[] {
          across[0], across[1], 0, 0, along[0], along[1], 0, 0, 0, 0, 1, 0, shift[0], shift[1], 0, 1
        });
  }
}
