package io.github.doodleraster.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Draws frames on llvmpipe and here in turn. A shared machine changes speed from one second to the
 * next, and this way both feel it alike.
 */
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 3)
public class PairBenchmark extends OnScene {
  private static final long WARMUP_NANOS = 2_500_000_000L;

  @Param("ieee")
  public String gpu;

  private final FrameBenchmark ours = new FrameBenchmark();
  private final LlvmpipeBenchmark theirs = new LlvmpipeBenchmark();

  /** Nearly all of the warm-up goes to the JIT, as llvmpipe compiles in its first frame. */
  @Setup
  public void warmUp() throws IOException {
    for (OnScene side : List.of(ours, theirs)) {
      side.scene = scene;
      side.threads = threads;
    }
    ours.gpu = gpu;
    ours.load();
    theirs.upload();
    theirs.frame();
    for (long start = System.nanoTime(); System.nanoTime() - start < WARMUP_NANOS; ) {
      ours.frame();
    }
  }

  @Benchmark
  public void both(Medians medians) {
    long start = System.nanoTime();
    theirs.frame();
    long middle = System.nanoTime();
    ours.frame();
    medians.pairs.add(new Pair((middle - start) / 1e6, (System.nanoTime() - middle) / 1e6));
  }

  @TearDown
  public void close() {
    theirs.close();
  }

  private record Pair(double theirs, double ours) {}

  /** Milliseconds a frame on each side, and the speed-up within a pair. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Medians {
    private final List<Pair> pairs = new ArrayList<>();

    @Setup(Level.Iteration)
    public void clear() {
      pairs.clear();
    }

    public double theirs() {
      return median(Pair::theirs);
    }

    public double ours() {
      return median(Pair::ours);
    }

    public double speedUp() {
      return median(pair -> pair.theirs() / pair.ours());
    }

    private double median(ToDoubleFunction<Pair> value) {
      return pairs.stream().mapToDouble(value).sorted().toArray()[pairs.size() / 2];
    }
  }
}
