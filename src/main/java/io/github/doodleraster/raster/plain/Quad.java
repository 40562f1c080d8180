package io.github.doodleraster.raster.plain;

import java.util.ArrayList;
import java.util.List;

/**
 * What a stage computes on the 2 x 2 pixels that a GPU shades together. A GPU runs the four in
 * step. Here, when one pixel asks its nth question, the stage is run on the other three until each
 * asks its own nth. The answers so far are kept, so those runs ask nothing new.
 */
final class Quad {
  /** Ends a neighbour's run. It is no exception, so that a stage does not catch it. */
  private static final class Asked extends Error {
    private static final long serialVersionUID = 1;

    Asked() {
      super(null, null, false, false);
    }
  }

  private static final Asked ASKED = new Asked();

  /**
   * By question: the first value at each pixel, row by row, and then the second. NaN for a pixel
   * that never asked.
   */
  private final List<float[]> asked = new ArrayList<>();

  private final float[] answer = new float[8];
  private Invocation helper;

  /** The first pixel of the quad in hand, and how many of its questions are answered. */
  private int left;

  private int first;
  private int answered;

  void forget() {
    answered = 0;
  }

  /**
   * Two values at each pixel of a fragment's quad, as {@link #asked} has them. The array is used
   * again.
   */
  float[] gather(Invocation fragment, float a, float b) {
    int x = fragment.x();
    int y = fragment.windowY();
    if ((x & ~1) != left || (y & ~1) != first) {
      left = x & ~1;
      first = y & ~1;
      forget();
    }
    int question = fragment.questions++;
    if (question == asked.size()) {
      asked.add(new float[answer.length]);
    }
    float[] values = asked.get(question);
    if (question == answered) {
      int own = x - left + 2 * (y - first);
      values[own] = a;
      values[4 + own] = b;
      if (fragment == helper) {
        throw ASKED;
      }
      askOthers(fragment, own, values);
      answered++;
    }
    for (int i = 0; i < answer.length; i++) {
      answer[i] = !Float.isNaN(values[i]) ? values[i] : i < 4 ? a : b;
    }
    return answer;
  }

  private void askOthers(Invocation fragment, int own, float[] values) {
    helper = helper == null ? fragment.newHelper() : helper;
    helper.follow(fragment);
    for (int pixel = 0; pixel < 4; pixel++) {
      if (pixel != own && !asks(pixel)) {
        values[pixel] = Float.NaN;
        values[4 + pixel] = Float.NaN;
      }
    }
  }

  /** Runs the stage on one of the pixels, and says whether it got to the open question. */
  private boolean asks(int pixel) {
    try {
      helper.interpolateAndShade(left + pixel % 2, first + pixel / 2);
      return false;
    } catch (Asked stopped) {
      return true;
    }
  }
}
