package gcas.scenarios.formats;

import static gcas.io.Suggestions.quote;

import gcas.io.Numbers;
import gcas.io.RowInput;
import gcas.io.Suggestions;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One aircraft of a Tacview recording, with a row for each frame that moves it. A recording holds
 * only what has changed, so every other value keeps its last. The units are SI and degrees.
 */
final class AcmiLog implements LogFormat, RowInput {
  private static final int MOST_COLUMNS = 200;
  private static final int ROLL = 4;
  private static final int PROPERTIES = 7;

  /** These can look like numbers, but are names or the ids of other objects. */
  private static final Pattern TEXT =
      Pattern.compile(
          "Name|Pilot|Group|CallSign|Registration|Squawk|ICAO24|Label|Parent|Next|.*Target\\d?");

  private record Row(long line, double[] cells) {}

  private final AcmiFile file;
  private final AcmiRoster roster;
  private final AcmiRoster.Member aircraft;
  private final List<String> header =
      new ArrayList<>(List.of("Time", "Longitude", "Latitude", "Altitude", "Roll", "Pitch", "Yaw"));
  private final List<Row> rows = new ArrayList<>();
  private final double[] latest = new double[MOST_COLUMNS];
  private int parts;
  private boolean hasAttitude;
  private boolean isRemoved;
  private int row = -1;

  AcmiLog(AcmiFile file, Optional<String> wanted) {
    this.file = file;
    roster = new AcmiRoster(file);
    aircraft = roster.choose(wanted);
    Arrays.fill(latest, Double.NaN);
    file.forEach(
        entry -> {
          if (!isRemoved
              && entry.line() >= aircraft.firstLine()
              && entry.id().equals(aircraft.id())) {
            isRemoved = entry.text() == null;
            update(entry);
          }
        });
    rows.sort(Comparator.comparingDouble(each -> each.cells[0]));
  }

  private void update(AcmiFile.Entry entry) {
    Map<String, String> properties = entry.properties();
    String[] place = properties.getOrDefault("T", "").split("\\|", -1);
    boolean moves = properties.remove("T") != null;
    if (entry.isLast() && moves && place.length < parts) {
      return; // The recording was cut off within this line.
    }
    boolean inSameFrame = !rows.isEmpty() && rows.get(rows.size() - 1).cells[0] == entry.seconds();
    latest[0] = entry.seconds();
    if (moves) {
      move(entry, place);
    }
    properties.forEach(this::set);
    if (inSameFrame) {
      rows.remove(rows.size() - 1);
    }
    if (moves || inSameFrame) {
      rows.add(new Row(entry.line(), Arrays.copyOf(latest, header.size())));
    }
  }

  /** Of 3, 5, 6 or 9 parts, the last two kinds have the attitude. A part never given is 0. */
  private void move(AcmiFile.Entry entry, String[] place) {
    parts = place.length;
    if (!List.of(3, 5, 6, 9).contains(parts)) {
      throw file.error(
          entry.line(), "T has " + parts + " parts between its bars; it needs 3, 5, 6 or 9");
    }
    hasAttitude |= parts >= 6;
    for (int cell = 1; cell < (parts >= 6 ? PROPERTIES : ROLL); cell++) {
      String text = place[cell - 1];
      if (!text.isBlank() || Double.isNaN(latest[cell])) {
        latest[cell] =
            roster.reference(header.get(cell)) + (text.isBlank() ? 0 : number(file, entry, text));
      }
    }
  }

  static double number(AcmiFile file, AcmiFile.Entry entry, String text) {
    double value = Numbers.parse(text);
    if (!Double.isFinite(value)) {
      throw file.error(entry.line(), quote(text) + " is not a number; write one such as -1234.5");
    }
    return value;
  }

  private void set(String property, String text) {
    double value = Numbers.parse(text);
    int cell = header.indexOf(property);
    if (cell < 0
        && Double.isFinite(value)
        && header.size() < MOST_COLUMNS
        && !TEXT.matcher(property).matches()) {
      cell = header.size();
      header.add(property);
    }
    if (cell >= PROPERTIES) {
      latest[cell] = Double.isFinite(value) ? value : Double.NaN;
    }
  }

  @Override
  public void offer(Channels log) {
    List<String> others = roster.others(aircraft);
    log.note(
        "The aircraft is "
            + aircraft
            + "."
            + (others.isEmpty()
                ? ""
                : " With --aircraft, choose from " + Suggestions.list(others) + "."));
    log.read(Channels.TIME, Unit.SECOND, "Time");
    log.read("lat", Unit.DEGREE, "Latitude");
    log.read("lon", Unit.DEGREE, "Longitude");
    log.read("alt", Unit.METRE, "Altitude");
    log.read("agl", Unit.METRE, "AGL");
    if (hasAttitude) {
      log.read("phi", Unit.DEGREE, "Roll");
      log.read("theta", Unit.DEGREE, "Pitch");
      log.read("psi", Unit.DEGREE, "Yaw");
    }
    log.read("psi", Unit.DEGREE, "HDG");
    log.read("alpha", Unit.DEGREE, "AOA");
    log.read("beta", Unit.DEGREE, "AOS");
    log.read("vt", Unit.METRE_PER_SECOND, "TAS");
    log.read("ias", Unit.METRE_PER_SECOND, "CAS", "IAS");
    log.compute(
        "vt",
        "from Mach, assuming a standard atmosphere",
        x -> x[0] * Derivations.sound(Dimension.LENGTH.toInside(x[1], Unit.METRE)),
        "Mach",
        "Altitude");
    log.compute(
        "nz", "VerticalGForce, less the 1 g of level flight", x -> x[0] - 1, "VerticalGForce");
  }

  @Override
  public String title() {
    return "Tacview ACMI";
  }

  @Override
  public RowInput rows() {
    return this;
  }

  @Override
  public boolean beginsBlank() {
    return true;
  }

  @Override
  public String name() {
    return file.path().toString();
  }

  @Override
  public List<String> header() {
    return header;
  }

  @Override
  public boolean next() {
    return ++row < rows.size();
  }

  @Override
  public long line() {
    return row < 0 || rows.isEmpty()
        ? aircraft.firstLine()
        : rows.get(Math.min(row, rows.size() - 1)).line;
  }

  @Override
  public double numberOrNaN(int column) {
    double[] cells = rows.get(row).cells;
    return column < cells.length ? cells[column] : Double.NaN;
  }
}
