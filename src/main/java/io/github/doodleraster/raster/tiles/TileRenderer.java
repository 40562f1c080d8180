package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.geometry.VertexLoop;
import io.github.doodleraster.raster.pipeline.Uploads;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.LinkedBlockingDeque;

/** Draws a frame in three phases, each shared between threads: vertices, triangles and bands. */
public final class TileRenderer implements Workers.Tasks {
  private static final int VERTICES = 0;
  private static final int TRIANGLES = 1;

  /** Fewer vertices or triangles than this are not worth a task of their own. */
  private static final int LEAST_A_TASK = 256;

  private static final int TASKS_A_THREAD = 8;

  /** A worker's buffers stay under 8 MB, and all workers' under a quarter of the heap. */
  private static final long HEAP_A_THREAD = 32 << 20;

  /** Renderers between frames, kept for their buffers until the heap is next collected. */
  private static final Deque<WeakReference<TileRenderer>> IDLE = new LinkedBlockingDeque<>();

  private static final int MAX_IDLE = 64;

  private final Job job;
  private final TriangleSetup[] setups;
  private final Band[] bands;
  private final TriangleBin[] bins;
  private int vertexTasks;
  private int triangleTasks;

  private TileRenderer(Job job) {
    this.job = job;
    setups = new TriangleSetup[job.threads];
    bands = new Band[job.threads];
    bins = new TriangleBin[job.threads * TASKS_A_THREAD];
  }

  /** Clears {@code pixels}, which is top row first, and draws the list into it. */
  public static void render(
      DrawList list, Profile profile, int threads, Uploads uploads, int[] pixels) {
    TileRenderer renderer = take(list, profile, threads);
    renderer.job.begin(list, uploads, pixels);
    renderer.runPhases();
    renderer.job.end();
    IDLE.addFirst(new WeakReference<>(renderer));
    if (IDLE.size() > MAX_IDLE) {
      IDLE.pollLast();
    }
  }

  private static TileRenderer take(DrawList list, Profile profile, int threads) {
    for (WeakReference<TileRenderer> idle : IDLE) {
      TileRenderer renderer = idle.get();
      // Of two threads that find the same one, only one can remove it.
      if (renderer != null && renderer.job.suits(list, profile, threads) && IDLE.remove(idle)) {
        return renderer;
      }
    }
    return new TileRenderer(new Job(list, profile, threads));
  }

  private void runPhases() {
    vertexTasks = taskCount(job.firstVertex[job.draws]);
    triangleTasks = taskCount(job.firstTriangle[job.draws]);
    long affordable = Runtime.getRuntime().maxMemory() / HEAP_A_THREAD;
    int useful = Math.min(job.threads, Math.max(job.bands, triangleTasks));
    Workers.run(this, (int) Math.min(affordable, useful), vertexTasks, triangleTasks, job.bands);
  }

  private int taskCount(int items) {
    return job.threads == 1 ? 1 : Math.min(bins.length, 1 + items / LEAST_A_TASK);
  }

  @Override
  public void run(int phase, int task, int worker) {
    if (phase == VERTICES) {
      shadeVertices(task);
    } else if (phase == TRIANGLES) {
      setups[worker] = setups[worker] == null ? new TriangleSetup(job) : setups[worker];
      binTriangles(task, setups[worker]);
    } else {
      bands[worker] = bands[worker] == null ? new Band(job, bins) : bands[worker];
      bands[worker].draw(task, triangleTasks);
    }
  }

  private void shadeVertices(int task) {
    int[] first = job.firstVertex;
    int from = share(first, task, vertexTasks);
    int to = share(first, task + 1, vertexTasks);
    VertexLoop loop = new VertexLoop(job.profile.arithmetic(), job.list.time());
    Viewport viewport = job.profile.viewport();
    for (int d = drawHolding(first, from); first[d] < to; d++) {
      int start = Math.max(from, first[d]) - first[d];
      int end = Math.min(to, first[d + 1]) - first[d];
      Draw draw = job.list.draws().get(d);
      loop.project(draw, start, end, viewport, job.list, job.vertices, first[d] * Slots.STRIDE);
    }
  }

  private void binTriangles(int task, TriangleSetup setup) {
    int[] first = job.firstTriangle;
    int from = share(first, task, triangleTasks);
    int to = share(first, task + 1, triangleTasks);
    bins[task] = bins[task] == null ? new TriangleBin(job) : bins[task];
    bins[task].clear();
    for (int d = drawHolding(first, from); first[d] < to; d++) {
      int start = Math.max(from, first[d]) - first[d];
      setup.add(d, start, Math.min(to, first[d + 1]) - first[d], bins[task]);
    }
  }

  private int share(int[] firsts, int task, int taskCount) {
    return (int) ((long) firsts[job.draws] * task / taskCount);
  }

  /** A draw at or before the one that holds an item, given where each draw starts. */
  private int drawHolding(int[] firsts, int item) {
    int found = Arrays.binarySearch(firsts, 0, job.draws, item);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }
}
