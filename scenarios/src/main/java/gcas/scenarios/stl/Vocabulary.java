package gcas.scenarios.stl;

import gcas.scenarios.units.Dimension;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The signals and modes that a formula may name. Time, {@code t}, is always among them. */
public final class Vocabulary {
  private final Map<String, Dimension> dimensions;
  private final boolean hasModes;
  private final List<String> modes;
  private final boolean groupsChains;

  private Vocabulary(
      Map<String, Dimension> signals,
      boolean hasModes,
      Collection<String> modes,
      boolean groupsChains) {
    this.groupsChains = groupsChains;
    this.dimensions = new LinkedHashMap<>(signals);
    this.dimensions.put(Term.Signal.TIME, Dimension.TIME);
    this.hasModes = hasModes;
    this.modes = modes.stream().distinct().toList();
  }

  /** Signals by bare name, each held in its dimension's inside unit. The mode cannot be tested. */
  public static Vocabulary of(Map<String, Dimension> signals) {
    return new Vocabulary(signals, false, List.of(), false);
  }

  /** Lets formulas test for these modes, and refuses others as misspelt. */
  public Vocabulary withModes(Collection<String> modes) {
    return new Vocabulary(dimensions, true, modes, groupsChains);
  }

  /** Lets formulas test for any mode, for an autopilot whose modes are not known beforehand. */
  public Vocabulary withAnyMode() {
    return withModes(List.of());
  }

  /** Reads {@code a -> b -> c} as {@code a -> (b -> c)}, as scenario files of version 1 mean it. */
  public Vocabulary groupingChains() {
    return new Vocabulary(dimensions, hasModes, modes, true);
  }

  boolean groupsChains() {
    return groupsChains;
  }

  Collection<String> signals() {
    return dimensions.keySet();
  }

  Dimension dimension(String signal) {
    return dimensions.getOrDefault(signal, Dimension.NONE);
  }

  boolean hasModes() {
    return hasModes;
  }

  List<String> modes() {
    return modes;
  }

  /** The proper spelling of a signal that was typed in any case. */
  Optional<String> signal(String typed) {
    return find(typed, dimensions.keySet());
  }

  Optional<String> mode(String typed) {
    return modes.isEmpty() ? Optional.of(typed) : find(typed, modes);
  }

  private static Optional<String> find(String typed, Collection<String> names) {
    return names.contains(typed)
        ? Optional.of(typed)
        : names.stream().filter(typed::equalsIgnoreCase).findFirst();
  }
}
