package gcas.predictor.f16;

import gcas.autopilot.Signal;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.lanes.Plant;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.RowClock;
import gcas.predictor.monitor.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The wind along one flight, as ground velocity less air velocity, averaged over short legs. Points
 * are north, east and up in feet, and winds the same in feet a second.
 */
public record WindSamples(List<double[]> points, List<double[]> winds) {
  /** The channels that a flight must have. */
  public static final List<Signal> CHANNELS =
      List.of(
          Signal.VT,
          Signal.ALPHA,
          Signal.BETA,
          Signal.PHI,
          Signal.THETA,
          Signal.PSI,
          Signal.PN,
          Signal.PE,
          Signal.ALT);

  /** Long enough to average the noise of positions, and short beside a wind's features. */
  private static final double LEG_S = 2;

  /** Over a longer step between readings the air velocity cannot be integrated. */
  private static final double LONGEST_STEP_S = 1.5;

  /**
   * Samples a flight. Rows that lack a reading are left out.
   *
   * @param channels each of the {@link #CHANNELS}
   * @param groundVelocity north, east and up, one a row; any left off the end are found from the
   *     change in position
   */
  public static WindSamples of(
      double[] seconds, Map<Signal, double[]> channels, double[]... groundVelocity) {
    Plant plant = new Plant(Aircraft.nominal(AeroModel.STEVENS));
    WindSamples samples = new WindSamples(new ArrayList<>(), new ArrayList<>());
    RowClock clock = new RowClock();
    Leg leg = new Leg();
    Fix last = null;
    for (int row = 0; row < seconds.length; row++) {
      double[] state = new double[StateVariable.COUNT];
      for (Signal channel : CHANNELS) {
        state[channel.ordinal()] =
            Objects.requireNonNull(channels.get(channel), channel.label())[row];
      }
      double[] ground = Rows.column(groundVelocity, row);
      if (Double.isNaN(Arrays.stream(state).sum() + Arrays.stream(ground).sum())
          || clock.tick(seconds[row]) == Timing.REPEATED) {
        continue;
      }
      State rates = plant.respond(State.of(state), new Controls(0, 0, 0, 0)).rates();
      Fix fix = new Fix(position(State.of(state)), position(rates), ground);
      if (last == null || clock.step() > LONGEST_STEP_S) {
        leg = new Leg();
      } else {
        leg.add(last, fix, clock.step());
      }
      if (leg.seconds >= LEG_S - 1e-6) {
        samples.points.add(leg.mean(leg.position));
        samples.winds.add(leg.mean(leg.drift));
        leg = new Leg();
      }
      last = fix;
    }
    return samples;
  }

  private static double[] position(State state) {
    return new double[] {state.pn(), state.pe(), state.alt()};
  }

  private record Fix(double[] position, double[] airVelocity, double[] groundVelocity) {}

  /** Integrals over time, by the trapezium rule. */
  private static final class Leg {
    private final double[] position = new double[3];
    private final double[] drift = new double[3];
    private double seconds;

    void add(Fix from, Fix to, double step) {
      seconds += step;
      for (int k = 0; k < 3; k++) {
        double overGround =
            k < to.groundVelocity.length
                ? (from.groundVelocity[k] + to.groundVelocity[k]) / 2 * step
                : to.position[k] - from.position[k];
        drift[k] += overGround - (from.airVelocity[k] + to.airVelocity[k]) / 2 * step;
        position[k] += (from.position[k] + to.position[k]) / 2 * step;
      }
    }

    double[] mean(double[] integral) {
      return Arrays.stream(integral).map(x -> x / seconds).toArray();
    }
  }
}
