package io.github.doodleraster.bench;

import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** How long a comparison goes on after an interrupt, which comes later in each iteration. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@Warmup(iterations = 0)
@Measurement(iterations = 6)
public class InterruptBenchmark {
  private static final int STEP_MILLISECONDS = 300;

  /** See {@link CostInputs}. */
  @Param({"textures", "atlas", "sprites", "hero", "smoke"})
  public String scene;

  private Verifier verifier;
  private Capture capture;
  private Thread thread;
  private int iteration;

  @Setup
  public void draw() throws IOException {
    Scene right = CostInputs.scene(scene);
    verifier = Verifier.of(right).withAnyPose();
    capture = Capture.of(right.withTime(right.time() + 7).render());
  }

  @Setup(Level.Iteration)
  public void start() throws InterruptedException {
    thread = new Thread(new FutureTask<>(() -> verifier.compare(capture)));
    thread.start();
    Thread.sleep(STEP_MILLISECONDS * ++iteration);
  }

  @Benchmark
  public void interrupt() throws InterruptedException {
    thread.interrupt();
    thread.join();
  }
}
