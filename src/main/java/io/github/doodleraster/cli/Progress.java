package io.github.doodleraster.cli;

import java.util.Timer;
import java.util.TimerTask;
import java.util.function.IntConsumer;

/**
 * A line that tells of long work on a terminal, and is wiped at the end. Logs and pipes get
 * nothing.
 */
final class Progress implements AutoCloseable {
  private final Terminal terminal;
  private long percent = -1;
  private int length;
  private Timer timer;
  private boolean closed;

  Progress(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Counts the seconds, from the first, of work that has no known length. */
  static Progress timing(Terminal terminal, String work) {
    Progress progress = new Progress(terminal);
    progress.timer = new Timer(true);
    TimerTask tick =
        new TimerTask() {
          private int seconds;

          @Override
          public void run() {
            progress.show(work + " (" + ++seconds + " s)");
          }
        };
    progress.timer.scheduleAtFixedRate(tick, 1000, 1000);
    return progress;
  }

  /** Shows that none of so many frames is done, and gives what takes each later count. */
  IntConsumer counting(int frames) {
    IntConsumer count =
        done -> {
          if (100L * done / frames != percent) {
            percent = 100L * done / frames;
            show("frame " + done + " of " + frames + " (" + percent + "%)");
          }
        };
    count.accept(0);
    return count;
  }

  private synchronized void show(String line) {
    if (terminal.interactive() && !closed) {
      length = line.length();
      terminal.err().print("\r" + line);
      terminal.err().flush();
    }
  }

  @Override
  public synchronized void close() {
    if (timer != null) {
      timer.cancel();
    }
    if (length > 0) {
      show(" ".repeat(length) + "\r");
    }
    closed = true;
  }
}
