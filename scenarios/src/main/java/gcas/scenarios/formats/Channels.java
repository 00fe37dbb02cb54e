package gcas.scenarios.formats;

import gcas.io.BadInputException;
import gcas.io.RowInput;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * An open log of any format: its own cells, and those of our channels that they give. The first
 * offer of a channel stands.
 */
public final class Channels implements RowInput {
  public static final String TIME = "t";

  private final LogFormat format;
  private final RowInput rows;
  private final String headerPlace;
  private final Map<String, Dimension> known;
  private final Map<String, Channel> channels = new LinkedHashMap<>();
  private boolean firstRowWaits = true;

  Channels(LogFormat format, Map<String, Dimension> signals) {
    this.format = format;
    rows = format.rows();
    headerPlace = rows.name() + ":" + rows.line();
    known = new LinkedHashMap<>(signals);
    known.put(TIME, Dimension.TIME);
    if (!format.next()) {
      throw rows.error("the log has a header but no rows");
    }
    format.offer(this);
    for (int cell = 0; cell < header().size(); cell++) {
      ColumnName column = ColumnName.parse(header().get(cell));
      read(column.isTime() ? TIME : column.name(), cell, column.unit());
    }
  }

  /** Takes a channel from a cell, if it is one of ours that is still lacking and the unit fits. */
  void read(String name, int cell, Unit unit) {
    Dimension dimension = known.get(name);
    if (dimension != null && dimension.accepts(unit)) {
      DoubleSupplier value = () -> dimension.toInside(numberOrNaN(cell), unit);
      channels.putIfAbsent(name, new Channel(name, dimension, List.of(cell), value));
    }
  }

  public Optional<Channel> get(String name) {
    return Optional.ofNullable(channels.get(name));
  }

  public List<Channel> all() {
    return List.copyOf(channels.values());
  }

  /** A complaint about the columns, for the caller to throw. */
  public BadInputException headerError(String message) {
    return new BadInputException(message).at(headerPlace);
  }

  @Override
  public boolean next() {
    boolean waited = firstRowWaits;
    firstRowWaits = false;
    return waited || format.next();
  }

  @Override
  public String name() {
    return rows.name();
  }

  @Override
  public List<String> header() {
    return rows.header();
  }

  @Override
  public long line() {
    return rows.line();
  }

  @Override
  public double numberOrNaN(int cell) {
    return rows.numberOrNaN(cell);
  }

  @Override
  public String text(int cell) {
    return rows.text(cell);
  }

  @Override
  public boolean isMissing(int cell) {
    return rows.isMissing(cell);
  }

  @Override
  public boolean isMeantAsNumber(int cell) {
    return rows.isMeantAsNumber(cell);
  }

  @Override
  public void refuseCutRow() {
    rows.refuseCutRow();
  }

  @Override
  public void close() {
    rows.close();
  }
}
