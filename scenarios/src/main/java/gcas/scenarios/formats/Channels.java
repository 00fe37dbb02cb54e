package gcas.scenarios.formats;

import gcas.io.BadInputException;
import gcas.io.RowInput;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An open log of any format: its own cells, and those of our channels that they give. The first
 * offer of a channel stands. The user's word comes first, then the format's, then the headings',
 * and last what can be worked out from other channels.
 */
public final class Channels implements RowInput {
  public static final String TIME = "t";

  /** The velocity over the ground: north, east and down. */
  public static final List<String> GROUND_VELOCITY = List.of("vn", "ve", "vd");

  /** The rotation from body axes (forward, right, down) to north, east and down. */
  static final List<String> QUATERNION = List.of("qw", "qx", "qy", "qz");

  final LogHints hints;
  private final LogFormat format;
  private final RowInput rows;
  private final String headerPlace;
  private final Map<String, Dimension> known = new LinkedHashMap<>();
  private final Map<String, Integer> cellByHeading = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Channel> channels = new LinkedHashMap<>();
  private final Map<Integer, Channel> inPlaceOf = new HashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final boolean[] cellWasRead;
  private boolean firstRowWaits = true;

  private Channels(LogFormat format, LogHints hints) {
    this.format = format;
    this.hints = hints;
    rows = format.rows();
    headerPlace = rows.name() + ":" + rows.line();
    cellWasRead = new boolean[header().size()];
    IntStream.range(0, header().size()).forEach(i -> cellByHeading.putIfAbsent(header().get(i), i));
    known.put(TIME, Dimension.TIME);
    known.putAll(hints.signals);
    GROUND_VELOCITY.forEach(name -> known.put(name, Dimension.SPEED));
    QUATERNION.forEach(name -> known.put(name, Dimension.NONE));
    known.put("ias", Dimension.SPEED);
    known.put("lat", Dimension.ANGLE);
    known.put("lon", Dimension.ANGLE);
  }

  static Channels of(LogFormat format, LogHints hints) {
    Channels log = new Channels(format, hints);
    try {
      if (hints.isFirstLog && hints.aircraft.isPresent() && !(format instanceof AcmiLog)) {
        throw log.headerError("only a Tacview recording has aircraft to choose from");
      }
      if (!format.next()) {
        throw log.error("the log has a header but no rows");
      }
      Headings.offerChosen(log);
      format.offer(log);
      Headings.offerNamed(log);
      Derivations.offer(log);
    } catch (BadInputException e) {
      log.close();
      throw e;
    }
    hints.isFirstLog = false;
    return log;
  }

  /** The first column with this heading, in any letter case, or -1. */
  int cell(String heading) {
    return cellByHeading.getOrDefault(heading, -1);
  }

  /** The dimension of every channel that a log can give. */
  Map<String, Dimension> known() {
    return known;
  }

  /** Offers the first of these columns that the log has. */
  void read(String name, Unit unit, String... headings) {
    Stream.of(headings).forEach(heading -> read(name, unit, cell(heading), true));
  }

  /**
   * Offers a cell, if the name is one of ours and the unit fits.
   *
   * @param renames whether the column gives up its own name, should the channel be a signal
   */
  void read(String name, Unit unit, int cell, boolean renames) {
    Dimension dimension = known.get(name);
    if (cell >= 0 && dimension != null && dimension.accepts(unit) && !channels.containsKey(name)) {
      offer(name, List.of(cell), "", () -> dimension.toInside(numberOrNaN(cell), unit));
      if (renames && hints.signals.containsKey(name)) {
        inPlaceOf.putIfAbsent(cell, channels.get(name));
      }
    }
  }

  /**
   * Offers a function of some columns' own numbers, in the units inside, if the log has them all.
   */
  void compute(String name, String how, ToDoubleFunction<double[]> function, String... headings) {
    List<Integer> cells = Stream.of(headings).map(this::cell).toList();
    if (!cells.contains(-1)) {
      List<DoubleSupplier> inputs =
          cells.stream().<DoubleSupplier>map(cell -> () -> numberOrNaN(cell)).toList();
      offer(name, cells, how, applied(function, inputs));
    }
  }

  /** Offers a function of other channels, if the log has them all. */
  void derive(String name, String how, ToDoubleFunction<double[]> function, String... names) {
    List<Channel> from = Stream.of(names).map(this::get).flatMap(Optional::stream).toList();
    if (from.size() == names.length) {
      List<Integer> cells = from.stream().flatMap(each -> each.cells.stream()).toList();
      offer(
          name,
          cells,
          how,
          applied(function, from.stream().<DoubleSupplier>map(each -> each::value).toList()));
    }
  }

  private static DoubleSupplier applied(
      ToDoubleFunction<double[]> function, List<DoubleSupplier> inputs) {
    double[] values = new double[inputs.size()];
    return () -> {
      Arrays.setAll(values, i -> inputs.get(i).getAsDouble());
      return function.applyAsDouble(values);
    };
  }

  void offer(String name, List<Integer> cells, String how, DoubleSupplier value) {
    Dimension dimension = Objects.requireNonNull(known.get(name), name);
    channels.putIfAbsent(name, new Channel(name, dimension, cells, how, value));
  }

  /** Adds a sentence to the log's {@linkplain #account account}. */
  public void note(String sentence) {
    notes.add(sentence);
  }

  public Optional<Channel> get(String name) {
    return Optional.ofNullable(channels.get(name));
  }

  public List<Channel> all() {
    return List.copyOf(channels.values());
  }

  /** The signal that this column is, if it goes by that signal's name and no longer by its own. */
  public Optional<Channel> inPlaceOf(int cell) {
    return Optional.ofNullable(inPlaceOf.get(cell));
  }

  /** Whether a program wrote the headings, so that the user cannot be asked to mend them. */
  public boolean isForeign() {
    return !(format instanceof LogFormats.Plain);
  }

  /** Whether its program writes rows before every sensor has come up. */
  public boolean beginsBlank() {
    return format.beginsBlank();
  }

  /** What has been taken from the log so far. */
  public LogAccount account() {
    Map<String, String> read = new LinkedHashMap<>();
    Map<String, String> derived = new LinkedHashMap<>();
    Set<Integer> inChannels = new HashSet<>();
    boolean ordinary = !isForeign() && notes.isEmpty();
    for (Channel channel : channels.values()) {
      if (channel.wasRead) {
        inChannels.addAll(channel.cells);
        String heading = header().get(channel.cells.get(0));
        if (channel.derivation.isEmpty()) {
          read.put(channel.name, heading);
          ColumnName own = ColumnName.parse(heading);
          ordinary &= own.isTime() || own.name().equals(channel.name);
        } else {
          derived.put(channel.name, channel.derivation);
        }
      }
    }
    List<String> unused = new ArrayList<>();
    for (int cell = 0; cell < cellWasRead.length; cell++) {
      if (!inChannels.contains(cell) && !isRowIndex(cell)) {
        if (cellWasRead[cell]) {
          read.putIfAbsent(header().get(cell), header().get(cell));
        } else {
          unused.add(header().get(cell));
        }
      }
    }
    return new LogAccount(
        format.title(), read, derived, unused, List.copyOf(notes), ordinary && derived.isEmpty());
  }

  /** A cell's text, without counting it as read. */
  String peek(int cell) {
    return rows.text(cell);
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
    cellWasRead[cell] = true;
    return rows.numberOrNaN(cell);
  }

  @Override
  public String text(int cell) {
    cellWasRead[cell] = true;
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
