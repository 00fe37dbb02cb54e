package gcas.cli.output;

import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Shows how far a long job has come, on standard error: a bar that is redrawn for a person, and a
 * line now and then for a log. A short job shows nothing. Any thread may report to it.
 */
public final class ProgressBar implements LongConsumer, AutoCloseable {
  private static final int WIDTH = 30;
  private static final long REDRAW_NS = 200_000_000L;
  private static final long LOG_NS = 5_000_000_000L;
  private static final String ERASE_LINE = "\r\033[K";

  private final Terminal terminal;
  private final String things;
  private final long total;
  private final LongSupplier clockNs;
  private boolean drawn;
  private long drawnNs;
  private long done;

  // The pace is taken from the first report on, since a resumed job begins with much done.
  private long firstDone;
  private long firstNs;

  /** For a job of so many things, such as 500,000 "flights". */
  public ProgressBar(Terminal terminal, long total, String things) {
    this(terminal, total, things, System::nanoTime);
  }

  public ProgressBar(Terminal terminal, long total, String things, LongSupplier clockNs) {
    this.terminal = terminal;
    this.total = total;
    this.things = things;
    this.clockNs = clockNs;
  }

  /** Reports how many things are done in all. */
  @Override
  public synchronized void accept(long doneSoFar) {
    done = Math.max(done, doneSoFar);
    long nowNs = clockNs.getAsLong();
    if (firstDone == 0) {
      firstDone = done;
      firstNs = nowNs;
      drawnNs = nowNs;
    }
    if (done == firstDone || nowNs - drawnNs < (terminal.interactive() ? REDRAW_NS : LOG_NS)) {
      return;
    }
    drawn = true;
    drawnNs = nowNs;
    double share = Math.min(1, (double) done / total);
    long leftS =
        Math.round((nowNs - firstNs) / 1e9 * Math.max(0, total - done) / (done - firstDone));
    int filled = (int) (share * WIDTH);
    String bar = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "]";
    String line =
        String.format(
            Locale.ROOT,
            "%s %,d of %,d %s, %d:%02d left",
            bar,
            done,
            total,
            things,
            leftS / 60,
            leftS % 60);
    terminal.err().print(terminal.interactive() ? ERASE_LINE + line : line + "\n");
  }

  @Override
  public synchronized void close() {
    if (terminal.interactive() && drawn) {
      terminal.err().print(ERASE_LINE);
    }
  }
}
