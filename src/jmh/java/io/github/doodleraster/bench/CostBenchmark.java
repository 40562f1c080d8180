package io.github.doodleraster.bench;

import io.github.doodleraster.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What a verdict costs beside a render: whole command lines, each in a fresh JVM with 512 MB. The
 * frames are the {@code nvidia} profile's, and no device is named.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 3)
public class CostBenchmark {
  private static final int SUCCESS = 0;
  private static final int MISMATCH = 1;

  /** See {@link CostInputs}. */
  @Param({"textures", "atlas", "sprites", "hero", "smoke"})
  public String scene;

  private Path folder;

  @Setup
  public void writeInputs() throws IOException {
    folder = Files.createTempDirectory("doodle-cost");
    CostInputs.write(scene, folder);
  }

  @TearDown
  public void deleteInputs() throws IOException {
    for (File file : folder.toFile().listFiles()) {
      Files.delete(file.toPath());
    }
    Files.delete(folder);
  }

  @Benchmark
  public void render() throws IOException, InterruptedException {
    run(SUCCESS, "render", path("scene.json"), "-o", path("x.png"));
  }

  @Benchmark
  public void match() throws IOException, InterruptedException {
    run(SUCCESS, "compare", path("scene.json"), path("right.png"));
  }

  @Benchmark
  public void stepLate() throws IOException, InterruptedException {
    run(MISMATCH, "compare", path("scene.json"), path("late.png"));
  }

  @Benchmark
  public void wrongTint() throws IOException, InterruptedException {
    run(MISMATCH, "compare", path("scene.json"), path("tinted.png"));
  }

  @Benchmark
  public void unnamedFault() throws IOException, InterruptedException {
    run(MISMATCH, "compare", path("scene.json"), path("unnamed.png"));
  }

  private String path(String file) {
    return folder.resolve(file).toString();
  }

  private void run(int expected, String... arguments) throws IOException, InterruptedException {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx512m",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    java.command().addAll(List.of(arguments));
    Path output = folder.resolve("output");
    Process process = java.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      int status = process.waitFor();
      String said = Files.readString(output);
      // A JVM that dies of an exception has the status of a mismatch.
      if (status != expected || said.contains("Exception in thread")) {
        throw new IllegalStateException("expected " + expected + ", found " + status + ": " + said);
      }
    } finally {
      process.destroyForcibly();
    }
  }
}
