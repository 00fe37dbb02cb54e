package gcas.autopilot.design;

import static gcas.autopilot.Signal.AILERON;
import static gcas.autopilot.Signal.ALPHA;
import static gcas.autopilot.Signal.BETA;
import static gcas.autopilot.Signal.ELEVATOR;
import static gcas.autopilot.Signal.INT_NYR;
import static gcas.autopilot.Signal.INT_NZ;
import static gcas.autopilot.Signal.INT_PS;
import static gcas.autopilot.Signal.P;
import static gcas.autopilot.Signal.Q;
import static gcas.autopilot.Signal.R;
import static gcas.autopilot.Signal.RUDDER;

import gcas.autopilot.Signal;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Surface;
import java.util.Arrays;
import java.util.List;

/** The {@link InnerLoopGains} as the rows of K, for reading and writing them by name. */
public final class GainRows {
  private static final List<Signal> PITCH = List.of(ALPHA, Q, INT_NZ, ELEVATOR);
  private static final List<Signal> LATERAL = List.of(BETA, P, R, INT_PS, INT_NYR, AILERON, RUDDER);

  private GainRows() {}

  /** What a surface's gains multiply, in order: states, then the deflections of actuators. */
  public static List<Signal> inputs(Surface surface) {
    return surface == Surface.ELEVATOR ? PITCH : LATERAL;
  }

  /** A new array with a surface's gains. */
  public static double[] of(InnerLoopGains gains, Surface surface) {
    if (surface == Surface.ELEVATOR) {
      InnerLoopGains.Pitch k = gains.elevator();
      return new double[] {k.alpha(), k.q(), k.intNz(), k.elevator()};
    }
    InnerLoopGains.Lateral k = surface == Surface.AILERON ? gains.aileron() : gains.rudder();
    return new double[] {k.beta(), k.p(), k.r(), k.intPs(), k.intNyr(), k.aileron(), k.rudder()};
  }

  /** The gain on the deflection may be left off. */
  public static InnerLoopGains.Pitch pitch(double[] row) {
    double[] k = Arrays.copyOf(row, PITCH.size());
    return new InnerLoopGains.Pitch(k[0], k[1], k[2], k[3]);
  }

  /** The gains on the deflections may be left off. */
  public static InnerLoopGains.Lateral lateral(double[] row) {
    double[] k = Arrays.copyOf(row, LATERAL.size());
    return new InnerLoopGains.Lateral(k[0], k[1], k[2], k[3], k[4], k[5], k[6]);
  }
}
