package io.github.doodleraster.raster.tiles;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Shares numbered tasks between the calling thread and pooled daemon threads. Tasks come in phases,
 * and a phase starts when the one before has ended. The caller could do them all, so it never waits
 * for a thread that has not started.
 */
final class Workers {
  /** A wait between phases is usually shorter than waking a thread, so it starts by spinning. */
  private static final long SPIN_NANOS = 1_000_000;

  private static final long NAP_NANOS = 100_000;

  /** The work. */
  interface Tasks {
    /** Does one task. No two threads have the same worker number, which is below their count. */
    void run(int phase, int task, int worker);
  }

  private final Tasks tasks;
  private final int[] phaseEnds;
  private final AtomicInteger claimed = new AtomicInteger();
  private final AtomicInteger finished = new AtomicInteger();
  private volatile Throwable failure;

  private Workers(Tasks tasks, int[] counts) {
    this.tasks = tasks;
    phaseEnds = new int[counts.length + 1];
    for (int phase = 0; phase < counts.length; phase++) {
      phaseEnds[phase + 1] = phaseEnds[phase] + counts[phase];
    }
  }

  /** Runs so many tasks of each phase. What a task throws is thrown here, after all have ended. */
  static void run(Tasks tasks, int threads, int... counts) {
    Workers workers = new Workers(tasks, counts);
    for (int worker = 1; worker < threads; worker++) {
      Pool.THREADS.execute(workers.new Helper(worker));
    }
    workers.work(0);
    workers.awaitFinished(workers.phaseEnds[counts.length]);
    if (workers.failure instanceof RuntimeException e) {
      throw e;
    } else if (workers.failure instanceof Error e) {
      throw e;
    } else if (workers.failure != null) {
      throw new IllegalStateException("a stage failed", workers.failure);
    }
  }

  private void work(int worker) {
    int total = phaseEnds[phaseEnds.length - 1];
    int phase = 0;
    for (int task = claimed.getAndIncrement(); task < total; task = claimed.getAndIncrement()) {
      while (task >= phaseEnds[phase + 1]) {
        phase++;
      }
      try {
        awaitFinished(phaseEnds[phase]);
        if (failure == null) {
          tasks.run(phase, task - phaseEnds[phase], worker);
        }
      } catch (Throwable thrown) {
        failure = thrown;
      } finally {
        finished.incrementAndGet();
      }
    }
  }

  private void awaitFinished(int count) {
    if (finished.get() >= count) {
      return;
    }
    long start = System.nanoTime();
    while (finished.get() < count) {
      if (System.nanoTime() - start < SPIN_NANOS) {
        Thread.yield();
      } else {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }

  private final class Helper implements Runnable {
    private final int worker;

    Helper(int worker) {
      this.worker = worker;
    }

    @Override
    public void run() {
      work(worker);
    }
  }

  /** Made when first needed. Idle threads end after a minute. */
  private static final class Pool implements ThreadFactory {
    static final ExecutorService THREADS = Executors.newCachedThreadPool(new Pool());

    @Override
    public Thread newThread(Runnable work) {
      Thread thread = new Thread(work, "doodle-raster");
      thread.setDaemon(true);
      return thread;
    }
  }
}
