package gcas.scenarios.formats;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.FileErrors;
import gcas.io.RowInput;
import gcas.io.Suggestions;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What PX4's {@code ulog2csv} writes: a file for each topic, named LOG_TOPIC_0.csv, each at its own
 * rate. Times are microseconds since start-up. The units are SI, and the axes are ours.
 *
 * @param files the file of each topic that is read
 */
record Px4Log(RowInput rows, Map<String, String> files) implements LogFormat {
  private static final String TIME = "timestamp";
  private static final String ATTITUDE = "vehicle_attitude";
  private static final String LOCAL = "vehicle_local_position";
  private static final String GLOBAL = "vehicle_global_position";
  private static final String RATES = "vehicle_angular_velocity";
  private static final String FORCES = "vehicle_acceleration";
  private static final String SENSORS = "sensor_combined";
  private static final String CHECKED_AIRSPEED = "airspeed_validated";
  private static final String AIRSPEED = "airspeed";

  /** The first that a folder has gives the rows their times. */
  private static final List<String> TOPICS =
      List.of(ATTITUDE, LOCAL, GLOBAL, RATES, FORCES, SENSORS, CHECKED_AIRSPEED, AIRSPEED);

  private static final double LONGEST_GAP_US = 2e6;
  private static final double GRAVITY = 9.80665;

  /** One topic's file, known by its name or else by fields that only PX4 has. */
  static Optional<LogFormat> ofTopic(RowInput rows) {
    if (rows.header().stream().noneMatch(TIME::equalsIgnoreCase)) {
      return Optional.empty();
    }
    Predicate<String> has = field -> rows.header().stream().anyMatch(field::equalsIgnoreCase);
    return TOPICS.stream()
        .filter(topic -> rows.name().matches("(?s).*" + topic + "_\\d\\.csv"))
        .filter(topic -> !topic.equals(AIRSPEED) || has.test("true_airspeed_m_s"))
        .findFirst()
        .or(() -> Optional.of(ATTITUDE).filter(topic -> has.test("q[0]")))
        .or(() -> Optional.of(LOCAL).filter(topic -> has.test("xy_valid")))
        .or(() -> Optional.of(SENSORS).filter(topic -> has.test("gyro_rad[0]")))
        .or(() -> Optional.of("").filter(topic -> has.test("timestamp_sample")))
        .map(topic -> new Px4Log(rows, Map.of(topic, rows.name())));
  }

  /** The topics that say how it flew, and those of the chosen columns, such as {@code wind.x}. */
  static LogFormat ofFolder(Path folder, Collection<String> chosen) {
    String log = logIn(folder);
    Stream<String> others = chosen.stream().map(heading -> heading.replaceAll("^-|\\..*", ""));
    Map<String, String> files = new LinkedHashMap<>();
    for (String topic :
        Stream.concat(TOPICS.stream(), others.filter(name -> name.matches("\\w+"))).toList()) {
      Stream.of("_0.csv", ".csv")
          .map(ending -> folder.resolve(log + topic + ending))
          .filter(Files::isRegularFile)
          .forEach(file -> files.putIfAbsent(topic, file.toString()));
    }
    Map<String, CsvInput> tables = new LinkedHashMap<>();
    try {
      files.forEach((topic, file) -> tables.put(topic, CsvInput.open(Path.of(file))));
      tables.values().forEach(CsvInput::blankCutRows);
      return new Px4Log(new MergedRows(tables, TIME, LONGEST_GAP_US), files);
    } catch (BadInputException e) {
      tables.values().forEach(CsvInput::close);
      throw e;
    }
  }

  /** What the names of the folder's files begin with. */
  private static String logIn(Path folder) {
    Pattern main =
        Pattern.compile("(?s)(.*)(" + String.join("|", ATTITUDE, LOCAL, GLOBAL) + ")(_0)?\\.csv");
    try (Stream<Path> files = Files.list(folder)) {
      List<String> logs =
          files
              .map(file -> main.matcher(String.valueOf(file.getFileName())))
              .filter(name -> name.matches() && !name.group().startsWith("._"))
              .map(name -> name.group(1))
              .distinct()
              .sorted()
              .toList();
      if (logs.size() != 1) {
        throw new BadInputException(
                logs.isEmpty()
                    ? "a folder must be one that PX4's ulog2csv wrote, with a file such as log_vehicle_attitude_0.csv"
                    : "it holds several logs ("
                        + Suggestions.list(logs)
                        + "); give each a folder of its own")
            .at(folder.toString());
      }
      return logs.get(0);
    } catch (IOException e) {
      throw FileErrors.cannotRead(folder, e);
    }
  }

  @Override
  public String title() {
    return "PX4 ulog2csv";
  }

  @Override
  public boolean beginsBlank() {
    return true;
  }

  /** A field's heading. That of a topic which is not read matches no column. */
  private String of(String topic, String field) {
    return rows instanceof MergedRows || !files.containsKey(topic) ? topic + "." + field : field;
  }

  @Override
  public void offer(Channels log) {
    if (files.size() > 1) {
      log.note(
          "The rows are those of "
              + files.keySet().iterator().next()
              + "; the other topics are interpolated to their times.");
    }
    log.read(Channels.TIME, Unit.MICROSECOND, TIME);
    for (int i = 0; i < 4; i++) {
      log.read(Channels.QUATERNION.get(i), Unit.ONE, of(ATTITUDE, "q[" + i + "]"));
    }
    for (int i = 0; i < 3; i++) {
      log.read(
          List.of("p", "q", "r").get(i),
          Unit.RADIAN_PER_SECOND,
          of(RATES, "xyz[" + i + "]"),
          of(ATTITUDE, List.of("roll", "pitch", "yaw").get(i) + "speed"),
          of(SENSORS, "gyro_rad[" + i + "]"));
    }
    for (String force : List.of(of(FORCES, "xyz[2]"), of(SENSORS, "accelerometer_m_s2[2]"))) {
      log.compute(
          "nz",
          force + ", as a load factor less the 1 g of level flight",
          x -> -x[0] / GRAVITY - 1,
          force);
    }
    offerAirspeed(log);
    offerPosition(log);
  }

  /** Sources 1 to 3 are pitot tubes; the others are PX4's own estimates. */
  private void offerAirspeed(Channels log) {
    for (String source : List.of("airspeed_source", "selected_airspeed_index")) {
      log.compute(
          "vt",
          "true_airspeed_m_s, where a pitot tube gave it",
          x -> x[1] >= 1 && x[1] <= 3 ? feet(x[0]) : Double.NaN,
          of(CHECKED_AIRSPEED, "true_airspeed_m_s"),
          of(CHECKED_AIRSPEED, source));
    }
    log.read(
        "vt",
        Unit.METRE_PER_SECOND,
        of(CHECKED_AIRSPEED, "true_airspeed_m_s"),
        of(AIRSPEED, "true_airspeed_m_s"));
  }

  private void offerPosition(Channels log) {
    for (String angle : List.of("lat", "lon")) {
      log.compute(
          angle,
          angle + ", where lat_lon_valid",
          x -> x[1] < 1 ? Double.NaN : Math.toRadians(x[0]),
          of(GLOBAL, angle),
          of(GLOBAL, "lat_lon_valid"));
    }
    log.compute(
        "alt",
        "alt, where alt_valid",
        x -> x[1] < 1 ? Double.NaN : feet(x[0]),
        of(GLOBAL, "alt"),
        of(GLOBAL, "alt_valid"));
    // Older releases have no such flags, and log only what is valid.
    log.read("lat", Unit.DEGREE, of(GLOBAL, "lat"));
    log.read("lon", Unit.DEGREE, of(GLOBAL, "lon"));
    log.read("alt", Unit.METRE, of(GLOBAL, "alt"));
    String[] reference = {of(LOCAL, "ref_lat"), of(LOCAL, "ref_lon")};
    if (log.get("lat").isEmpty() && isEverSet(log, "xy_global")) {
      String how = "x and y, from ref_lat and ref_lon";
      String flag = of(LOCAL, "xy_global");
      log.compute(
          "pn",
          how,
          x ->
              x[3] < 1
                  ? Double.NaN
                  : feet(x[0]) + Derivations.north(log, Math.toRadians(x[1]), Math.toRadians(x[2])),
          of(LOCAL, "x"),
          reference[0],
          reference[1],
          flag);
      log.compute(
          "pe",
          how,
          x ->
              x[3] < 1
                  ? Double.NaN
                  : feet(x[0]) + Derivations.east(log, Math.toRadians(x[1]), Math.toRadians(x[2])),
          of(LOCAL, "y"),
          reference[0],
          reference[1],
          flag);
    } else if (log.get("lat").isEmpty()) {
      offerValid(log, "pn", "x", "xy_valid");
      offerValid(log, "pe", "y", "xy_valid");
    }
    if (log.get("alt").isEmpty() && isEverSet(log, "z_global")) {
      log.compute(
          "alt",
          "ref_alt less z",
          x -> x[2] < 1 ? Double.NaN : feet(x[0] - x[1]),
          of(LOCAL, "ref_alt"),
          of(LOCAL, "z"),
          of(LOCAL, "z_global"));
    }
    log.compute(
        "alt",
        "the negative of z, so above the start and not above sea level",
        x -> -feet(x[0]),
        of(LOCAL, "z"));
    offerValid(log, "vn", "vx", "v_xy_valid");
    offerValid(log, "ve", "vy", "v_xy_valid");
    offerValid(log, "vd", "vz", "v_z_valid");
    if (log.cell(of(LOCAL, "dist_bottom_valid")) >= 0) {
      offerValid(log, "agl", "dist_bottom", "dist_bottom_valid");
    }
  }

  /** Offers a field of the local position, in metres or metres a second, where its flag allows. */
  private void offerValid(Channels log, String name, String field, String flag) {
    log.compute(
        name,
        field + ", where " + flag,
        x -> x[1] < 1 ? Double.NaN : feet(x[0]),
        of(LOCAL, field),
        of(LOCAL, flag));
    log.read(name, name.startsWith("v") ? Unit.METRE_PER_SECOND : Unit.METRE, of(LOCAL, field));
  }

  /** A place on the globe comes only with the first fix, so this looks ahead where it can. */
  private boolean isEverSet(Channels log, String flag) {
    if (log.cell(of(LOCAL, flag)) < 0) {
      return false;
    }
    Path file = Path.of(Objects.requireNonNull(files.get(LOCAL)));
    if (!Files.isRegularFile(file)) {
      return rows.numberOrNaN(log.cell(of(LOCAL, flag))) == 1;
    }
    try (CsvInput csv = CsvInput.open(file)) {
      csv.blankCutRows();
      int cell = csv.column(flag);
      while (csv.next()) {
        if (csv.numberOrNaN(cell) == 1) {
          return true;
        }
      }
      return false;
    }
  }

  private static double feet(double metres) {
    return Dimension.LENGTH.toInside(metres, Unit.METRE);
  }
}
