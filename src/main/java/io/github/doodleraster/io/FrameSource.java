package io.github.doodleraster.io;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.plain.ForwardingFragment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * An animation's frames, and which of them differ from the one before. Where a user's fragment
 * stage reads the time, only drawing can tell. What is drawn early is kept while it is small.
 */
final class FrameSource {
  static final int MAX_KEPT_PIXELS = 1 << 22;

  private final DrawList list;
  private final Renderer renderer;
  private final Timeline timeline;
  private final boolean raw;
  private final PoseTracker poses;
  private final Frame target;
  private final boolean hasUsersStage;
  private final Map<Integer, int[]> kept = new HashMap<>();

  /**
   * The last frame that {@link #changesAt} drew, and whether a user's stage read the time in it.
   */
  private int[] previous;

  private volatile boolean readTime;

  /** Frames with straight alpha, or else raw. */
  FrameSource(DrawList list, Renderer renderer, Timeline timeline, boolean raw) {
    this.list = list.withDraws(list.draws().stream().map(this::watched).toList());
    this.renderer = renderer;
    this.timeline = timeline;
    this.raw = raw;
    hasUsersStage = !list.draws().stream().allMatch(d -> PoseTracker.isBuiltIn(d.fragmentStage()));
    poses = new PoseTracker(list, renderer.gpu().arithmetic());
    target = Frame.of(list.width(), list.height());
  }

  /** Whether a frame differs from the one last asked about. */
  boolean changesAt(int frame) {
    boolean moved = poses.changesAt(timeline.time(frame));
    if (!hasUsersStage || !moved && !readTime) {
      return moved;
    }
    readTime = false;
    int[] pixels = take(frame);
    if (Arrays.equals(pixels, previous)) {
      return false;
    }
    previous = pixels;
    if (kept.size() < Math.max(1, MAX_KEPT_PIXELS / pixels.length)) {
      kept.put(frame, pixels);
    }
    return true;
  }

  /** A frame's pixels, which are kept until they are taken. */
  int[] peek(int frame) {
    return kept.computeIfAbsent(frame, this::draw);
  }

  /** A frame's pixels, for the last time. */
  int[] take(int frame) {
    return kept.containsKey(frame) ? kept.remove(frame) : draw(frame);
  }

  private int[] draw(int frame) {
    renderer.renderInto(list.withTime(timeline.time(frame)), target);
    return raw ? target.rawPixels() : FrameFiles.straightPixels(target);
  }

  private Draw watched(Draw draw) {
    return PoseTracker.isBuiltIn(draw.fragmentStage())
        ? draw
        : draw.withFragmentStage((f, gpu) -> draw.fragmentStage().shade(watched(f), gpu));
  }

  private Fragment watched(Fragment fragment) {
    return new ForwardingFragment(fragment) {
      @Override
      public float time() {
        if (!readTime) { // A write at every pixel would keep the threads waiting for each other.
          readTime = true;
        }
        return fragment.time();
      }
    };
  }
}
