package io.github.doodleraster.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the speed-ups over llvmpipe as a table, for the given scenes or the built-in ones. */
public final class Ratios {
  private static final List<String> GPUS =
      List.of(System.getProperty("gpus", "ieee,nvidia,llvmpipe-22").split(","));

  private Ratios() {}

  /**
   * Each argument is a scene. {@code -Dthreads=1,2} and {@code -Dgpus=ieee,nvidia} narrow the
   * table.
   */
  public static void main(String[] args) throws RunnerException, NoSuchFieldException {
    String[] builtIn = OnScene.class.getField("scene").getAnnotation(Param.class).value();
    System.out.println("| Scene | Threads | llvmpipe | " + String.join(" | ", GPUS) + " |");
    System.out.println("|---".repeat(3 + GPUS.size()) + "|");
    for (String scene : args.length == 0 ? builtIn : args) {
      for (String threads : System.getProperty("threads", "1,2").split(",")) {
        double theirs = milliseconds(LlvmpipeBenchmark.class, scene, threads, GPUS.get(0));
        List<String> cells = new ArrayList<>();
        cells.add(Path.of(scene).getFileName().toString());
        cells.add(threads);
        cells.add(String.format(Locale.ROOT, "%.1f ms", theirs));
        for (String gpu : GPUS) {
          double ours = milliseconds(FrameBenchmark.class, scene, threads, gpu);
          cells.add(String.format(Locale.ROOT, "%.1f ms, %.2fx", ours, theirs / ours));
        }
        System.out.println("| " + String.join(" | ", cells) + " |");
      }
    }
  }

  /** The quickest frame: on a shared machine, other work only ever adds time. */
  private static double milliseconds(Class<?> benchmark, String scene, String threads, String gpu)
      throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(benchmark.getName() + ".frame")
                .param("scene", scene)
                .param("threads", threads)
                .param("gpu", gpu)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(2500))
                .mode(Mode.SampleTime)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(1300))
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics()
        .getMin();
  }
}
