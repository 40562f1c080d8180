package io.github.doodleraster.io;

import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.geometry.VertexLoop;
import io.github.doodleraster.raster.stage.ForwardingFragment;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An animation's frames, and which of them differ from the one before. The vertex stages and the
 * textures tell that without drawing. Where a fragment stage reads the time, only drawing can tell.
 * What is drawn early is kept while it is small.
 */
final class FrameSource {
  static final int MAX_KEPT_PIXELS = 1 << 22;

  private final DrawList list;
  private final Renderer renderer;
  private final Timeline timeline;
  private final boolean raw;

  private final Frame target;
  private final boolean mayReadTime;
  private final Map<Integer, int[]> kept = new HashMap<>();

  /** The last frame that {@link #changesAt} drew, and whether a stage read the time in it. */
  private int[] previous;

  private volatile boolean readTime;

  /** The {@link #inputsAt} of the frame last asked about. */
  private List<Object> inputs;

  /** Frames with straight alpha, or else raw. */
  FrameSource(DrawList list, Renderer renderer, Timeline timeline, boolean raw) {
    this.list = list.withDraws(list.draws().stream().map(this::watched).toList());
    this.renderer = renderer;
    this.timeline = timeline;
    this.raw = raw;
    mayReadTime = !list.draws().stream().allMatch(FrameSource::ignoresTime);

    target = Frame.of(list.width(), list.height());
  }

  /** Whether a frame differs from the one last asked about. */
  boolean changesAt(int frame) {
    List<Object> before = inputs;
    inputs = inputsAt(timeline.time(frame));
    boolean moved = !inputs.equals(before);
    if (!mayReadTime || !moved && !readTime) {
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

  /** Each draw's texture, and all that its vertex stage gives. */
  private List<Object> inputsAt(float time) {
    VertexLoop loop = new VertexLoop(renderer.gpu().arithmetic(), time);
    List<Object> all = new ArrayList<>();
    for (Draw draw : list.withTime(time).draws()) {
      int stride = Slots.used(draw.varyings());
      FloatBuffer vertices = FloatBuffer.allocate(stride * draw.mesh().vertexCount());
      loop.shade(draw, 0, draw.mesh().vertexCount(), vertices.array(), 0, stride);
      all.addAll(List.of(draw.texture(), vertices));
    }
    return all;
  }

  private static boolean ignoresTime(Draw draw) {
    return draw.fragmentStage() instanceof ArrayStage;
  }

  private Draw watched(Draw draw) {
    return ignoresTime(draw)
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
