package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.model.Draws;
import gcas.model.Fault;
import gcas.tables.TimeCurve;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * How the readings of the states differ from the truth, in each signal's own unit.
 *
 * @param noise the standard deviation of a state's white noise; none for a state left out
 * @param drifts how much too high a state reads, by time
 */
public record Sensors(Map<Signal, Double> noise, List<Bias> biases, Map<Signal, TimeCurve> drifts) {
  public static final Sensors PERFECT = new Sensors(Map.of(), List.of());
  public static final Sensors STANDARD = new Sensors(standardNoise(), List.of());

  private static final long[] STREAMS =
      Signal.STATES.stream().mapToLong(state -> Draws.stream("noise." + state.label())).toArray();

  /** A state reads this much too high, from the first tick at or after a time, and for so long. */
  public record Bias(double atSeconds, Signal state, double amount, double forSeconds) {
    public Bias(double atSeconds, Signal state, double amount) {
      this(atSeconds, state, amount, Fault.FOR_GOOD);
    }

    private boolean holdsAt(int tick) {
      return tick >= Ticks.from(atSeconds) && tick < Ticks.after(atSeconds, forSeconds);
    }
  }

  public Sensors {
    noise = Map.copyOf(noise);
    biases = List.copyOf(biases);
    drifts = Map.copyOf(drifts);
  }

  /** Sensors that do not drift. */
  public Sensors(Map<Signal, Double> noise, List<Bias> biases) {
    this(noise, biases, Map.of());
  }

  private static Map<Signal, Double> standardNoise() {
    Map<Signal, Double> noise = new EnumMap<>(Signal.class);
    for (Signal state : Signal.STATES) {
      noise.put(
          state,
          switch (state) {
            case VT -> 0.3;
            case ALPHA, BETA, PSI -> Math.toRadians(0.05);
            case PHI, THETA -> Math.toRadians(0.02);
            case P, Q, R -> Math.toRadians(0.1);
            case PN, PE, ALT -> 1.0;
            case POW -> 0.05;
            default -> 0.002;
          });
    }
    return noise;
  }

  public boolean isPerfect() {
    return !isBiased()
        && (noise.isEmpty() || noise.values().stream().allMatch(deviation -> deviation == 0));
  }

  boolean isBiased() {
    return !biases.isEmpty() || !drifts.isEmpty();
  }

  double bias(Signal signal, int tick) {
    TimeCurve drift = drifts.get(signal);
    double sum = drift == null ? 0 : drift.at(Ticks.seconds(tick));
    for (int i = 0; i < biases.size(); i++) {
      Bias bias = biases.get(i);
      if (bias.state() == signal && bias.holdsAt(tick)) {
        sum += bias.amount();
      }
    }
    return sum;
  }

  /** The reading less the truth. */
  double error(Signal signal, int tick, Draws draws) {
    Double deviation = noise.get(signal);
    return bias(signal, tick)
        + (deviation == null ? 0 : deviation * draws.normal(STREAMS[signal.ordinal()], tick));
  }
}
