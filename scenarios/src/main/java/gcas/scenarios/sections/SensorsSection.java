package gcas.scenarios.sections;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Sensors;
import gcas.scenarios.log.Signals;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import gcas.tables.TimeCurve;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code sensors}: the standard deviation of each state's noise, and its drift. */
public final class SensorsSection implements PlanPart {
  private static final String STANDARD = "standard";
  private static final Range SIZES = Range.between(0, 1e6);

  private final FaultsSection faults;
  private final List<Setting> deviations = new ArrayList<>();
  private final Setting scale;
  private final TimeCurves drift;

  public SensorsSection(Section sensors, FaultsSection faults) {
    this.faults = faults;
    Section noise = sensors.section("noise");
    boolean standard =
        noise.word(Section.TYPE, List.of("none", STANDARD)).equals(Optional.of(STANDARD));
    Map<Signal, Double> usual = (standard ? Sensors.STANDARD : Sensors.PERFECT).noise();
    for (Signal state : Signal.STATES) {
      Dimension dimension = Signals.of(state).dimension();
      deviations.add(noise.number(state.label(), dimension, SIZES, usual.getOrDefault(state, 0.0)));
    }
    scale = noise.number("scale", Dimension.NONE, SIZES, 1);
    drift = new TimeCurves(sensors.section("drift"));
    for (Signal state : Signal.STATES) {
      drift.read(state.label(), Signals.of(state).dimension(), Range.within(SIZES.high()));
    }
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    Map<Signal, Double> noise = new HashMap<>();
    for (int i = 0; i < deviations.size(); i++) {
      double deviation = scale.in(values) * deviations.get(i).in(values);
      if (deviation > 0) {
        noise.put(Signal.STATES.get(i), deviation);
      }
    }
    List<Sensors.Bias> biases = faults.biases(values);
    boolean perfect = noise.isEmpty() && biases.isEmpty() && drift.isEmpty();
    plan.sensors(perfect ? Sensors.PERFECT : new Sensors(noise, biases, drifts(values, plan)));
  }

  private Map<Signal, TimeCurve> drifts(double[] values, FlightPlan.Builder plan) {
    Map<Signal, TimeCurve> drifts = new HashMap<>();
    List<TimeCurve> curves = drift.isEmpty() ? List.of() : drift.in(values, plan);
    for (int i = 0; i < curves.size(); i++) {
      if (!curves.get(i).isEmpty()) {
        drifts.put(Signal.STATES.get(i), curves.get(i));
      }
    }
    return drifts;
  }
}
