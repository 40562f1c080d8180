package io.github.doodleraster.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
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
    System.out.println("| Scene | Threads | " + String.join(" | ", GPUS) + " |");
    System.out.println("|---".repeat(2 + GPUS.size()) + "|");
    for (String scene : args.length == 0 ? builtIn : args) {
      for (String threads : System.getProperty("threads", "1,2").split(",")) {
        List<String> cells = new ArrayList<>();
        cells.add(Path.of(scene).getFileName().toString());
        cells.add(threads);
        for (String gpu : GPUS) {
          cells.add(measure(scene, threads, gpu));
        }
        System.out.println("| " + String.join(" | ", cells) + " |");
      }
    }
  }

  private static String measure(String scene, String threads, String gpu) throws RunnerException {
    var medians =
        new Runner(
                new OptionsBuilder()
                    .include(PairBenchmark.class.getName())
                    .param("scene", scene)
                    .param("threads", threads)
                    .param("gpu", gpu)
                    .verbosity(VerboseMode.SILENT)
                    .shouldFailOnError(true)
                    .build())
            .runSingle()
            .getSecondaryResults();
    return String.format(
        Locale.ROOT,
        "%.2fx (%.1f / %.1f ms)",
        medians.get("speedUp").getScore(),
        medians.get("theirs").getScore(),
        medians.get("ours").getScore());
  }
}
