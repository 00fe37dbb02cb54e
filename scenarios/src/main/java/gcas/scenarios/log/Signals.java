package gcas.scenarios.log;

import gcas.autopilot.Signal;
import gcas.autopilot.pilots.Gcas;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The columns of our own logs. */
public final class Signals {
  public static final LogColumn TIME = new LogColumn("t", Dimension.TIME);
  public static final String MODE = "mode";

  /** Between the nearest two aircraft, in a flight that has traffic. */
  public static final LogColumn DISTANCE = new LogColumn("distance", Dimension.LENGTH);

  private static final List<LogColumn> ALL =
      Arrays.stream(Signal.values())
          .map(s -> new LogColumn(s.label(), Dimension.heldIn(Unit.named(s.unit()).orElseThrow())))
          .toList();

  private static final Map<String, Signal> BY_NAME =
      Arrays.stream(Signal.values()).collect(Collectors.toMap(Signal::label, signal -> signal));

  private Signals() {}

  /** Every signal but the time and the mode. */
  public static List<LogColumn> all() {
    return ALL;
  }

  public static LogColumn of(Signal signal) {
    return ALL.get(signal.ordinal());
  }

  /** The signal with this bare name, such as {@code phi}. */
  public static Optional<LogColumn> named(String name) {
    return name.equals(DISTANCE.name()) ? Optional.of(DISTANCE) : signal(name).map(Signals::of);
  }

  /** From the first aircraft of a flight to the other with this name. */
  public static LogColumn distanceTo(String aircraft) {
    return new LogColumn(DISTANCE.name() + "_" + aircraft, Dimension.LENGTH);
  }

  /** One aircraft's signal with this bare name. */
  public static Optional<Signal> signal(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  /** A new map from each bare name to its dimension, as formulas need. */
  public static Map<String, Dimension> dimensions() {
    Map<String, Dimension> dimensions = new LinkedHashMap<>();
    ALL.forEach(signal -> dimensions.put(signal.name(), signal.dimension()));
    return dimensions;
  }

  /** The modes of the GCAS autopilot, which a formula may name even if a log never enters them. */
  public static List<String> gcasModes() {
    return Arrays.stream(Gcas.Mode.values()).map(Gcas.Mode::label).toList();
  }
}
