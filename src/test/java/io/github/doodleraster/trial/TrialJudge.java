package io.github.doodleraster.trial;

import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Judges what {@link TrialRecorder} recorded: {@code TrialJudge FOLDER [REGEX]}.
 *
 * <p>The regex is looked for in a frame's name and the way, as in {@code 007/softpipe/right SINES}.
 * Each verdict that is not the true one is printed, and then a table.
 */
public final class TrialJudge {
  private TrialJudge() {}

  /** Judges, with no need for a device. */
  public static void main(String[] args) throws IOException {
    if (args.length < 1 || args.length > 2) {
      throw new IllegalArgumentException("usage: TrialJudge FOLDER [REGEX]");
    }
    judge(Path.of(args[0]), Pattern.compile(args.length == 2 ? args[1] : ""));
  }

  static Tally judge(Path recording, Pattern filter) throws IOException {
    List<Callable<Result>> verdicts = new ArrayList<>();
    for (Row row : Row.readAll(recording)) {
      Stream.of(Way.values())
          .filter(way -> way.appliesTo(row) && filter.matcher(row.name() + " " + way).find())
          .forEach(way -> verdicts.add(() -> judge(recording, row, way)));
    }
    // One at a time, since a few take far longer than the rest.
    List<ForkJoinTask<Result>> tasks =
        verdicts.stream().map(ForkJoinPool.commonPool()::submit).toList();
    List<Result> results = tasks.stream().map(ForkJoinTask::join).toList();

    Tally tally = new Tally(results);
    System.out.print(tally.table());
    return tally;
  }

  private static Result judge(Path recording, Row row, Way way) {
    long start = System.nanoTime();
    Grade grade;
    String message;
    try {
      Verdict verdict = way.verifier(row, recording).compare(Capture.read(row.frame(recording)));
      grade = Grade.of(verdict.outcome(), row.truth(), way);
      message = verdict.toString().lines().findFirst().orElse("");
    } catch (IOException | RuntimeException e) {
      e.printStackTrace();
      grade = Grade.ERROR;
      message = e.toString();
    }
    Result result = new Result(row, way, grade, (System.nanoTime() - start) / 1e9, message);
    if (grade != Grade.TRUE) {
      System.out.println(result);
    }
    return result;
  }
}
