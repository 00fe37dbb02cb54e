package gcas.scenarios.sections;

import gcas.autopilot.Signal;
import gcas.autopilot.design.GainRows;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.model.Surface;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of one set of gains: a design, single gains, or a design with some gains changed. */
final class GainKeys {
  static final String DESIGN = "design";

  private static final Range GAINS = Range.within(1e5);

  private final Optional<DesignKeys> design;
  private final Setting trimAlpha;
  private final Setting trimThrottle;
  private final Setting trimElevator;

  /** By surface, in the order of {@link GainRows#inputs}. */
  private final List<List<Setting>> rows = new ArrayList<>();

  private final Setting[] all;

  GainKeys(Section set, boolean designed, ActuatorsSection actuators) {
    Section designKeys = set.section(DESIGN);
    design =
        designed
            ? Optional.of(new DesignKeys(designKeys, set.place(DESIGN), actuators))
            : Optional.empty();
    Range travel = Range.within(Airframe.F16.travel().of(Surface.ELEVATOR));
    trimAlpha = set.optional("trim_alpha", Dimension.ANGLE, Range.within(Math.PI / 2));
    trimThrottle = set.optional("trim_throttle", Dimension.NONE, Range.SHARE);
    trimElevator = set.optional("trim_elevator", Dimension.DEFLECTION, travel);
    for (Surface surface : Surface.values()) {
      Section row = set.section(surface.name().toLowerCase(Locale.ROOT));
      rows.add(
          GainRows.inputs(surface).stream()
              .map(input -> row.optional(input.label(), Dimension.NONE, range(surface, input)))
              .toList());
    }
    all =
        Stream.concat(
                Stream.of(trimAlpha, trimThrottle, trimElevator),
                rows.stream().flatMap(List::stream))
            .toArray(Setting[]::new);
  }

  /** At -1 on its own deflection, a surface would be told to stay wherever it is. */
  private static Range range(Surface surface, Signal input) {
    return input.name().equals(surface.name()) ? new Range(-1, false, GAINS.high()) : GAINS;
  }

  /** What is neither given nor designed is as in the usual gains. */
  InnerLoopGains gains(Aircraft aircraft, double[] values, InnerLoopGains usual) {
    InnerLoopGains base = design.isPresent() ? design.get().gains(aircraft, values) : usual;
    if (!anyGiven(values)) {
      return base;
    }
    return new InnerLoopGains(
        trimAlpha.orElse(values, base.trimAlpha()),
        trimThrottle.orElse(values, base.trimThrottle()),
        trimElevator.orElse(values, base.trimElevatorDeg()),
        GainRows.pitch(row(Surface.ELEVATOR, values, base)),
        GainRows.lateral(row(Surface.AILERON, values, base)),
        GainRows.lateral(row(Surface.RUDDER, values, base)));
  }

  private boolean anyGiven(double[] values) {
    for (Setting setting : all) {
      if (!Double.isNaN(setting.in(values))) {
        return true;
      }
    }
    return false;
  }

  /** A row with all its gains on states is a law of its own, and inherits none on deflections. */
  private double[] row(Surface surface, double[] values, InnerLoopGains base) {
    List<Signal> inputs = GainRows.inputs(surface);
    double[] row = GainRows.of(base, surface);
    boolean whole = true;
    for (int i = 0; i < row.length; i++) {
      Setting gain = rows.get(surface.ordinal()).get(i);
      boolean onState = inputs.get(i).isState();
      whole &= !onState || !Double.isNaN(gain.in(values));
      row[i] = gain.orElse(values, whole ? 0 : row[i]);
    }
    return row;
  }
}
