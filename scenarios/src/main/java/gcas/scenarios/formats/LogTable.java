package gcas.scenarios.formats;

import gcas.io.RowInput;
import gcas.scenarios.units.ColumnName;
import java.util.ArrayList;
import java.util.List;

/**
 * A log for a job that picks columns by their headings. Ahead of its own columns stand those of our
 * channels that it gives under other names, headed as we head them.
 */
public final class LogTable implements RowInput {
  private final Channels log;
  private final List<Channel> added;
  private final List<String> header = new ArrayList<>();

  public LogTable(Channels log) {
    this.log = log;
    added = log.all().stream().filter(channel -> !isNamedInHeader(channel)).toList();
    added.forEach(channel -> header.add(ColumnName.of(channel.name, channel.dimension())));
    List<String> ours = List.copyOf(header);
    for (String own : log.header()) {
      header.add(ours.stream().anyMatch(own::equalsIgnoreCase) ? "" : own);
    }
  }

  private boolean isNamedInHeader(Channel channel) {
    ColumnName own = ColumnName.parse(log.header().get(channel.cells.get(0)));
    return !log.isForeign()
        && channel.derivation.isEmpty()
        && (own.name().equals(channel.name) || own.isTime())
        && channel.dimension().accepts(own.unit());
  }

  /** Adds a sentence to the log's account. */
  public void note(String sentence) {
    log.note(sentence);
  }

  @Override
  public String name() {
    return log.name();
  }

  @Override
  public List<String> header() {
    return header;
  }

  @Override
  public boolean next() {
    boolean more = log.next();
    if (more) {
      log.refuseCutRow();
    }
    return more;
  }

  @Override
  public long line() {
    return log.line();
  }

  @Override
  public double numberOrNaN(int column) {
    return column < added.size()
        ? added.get(column).value()
        : log.numberOrNaN(column - added.size());
  }

  @Override
  public void close() {
    log.close();
  }
}
