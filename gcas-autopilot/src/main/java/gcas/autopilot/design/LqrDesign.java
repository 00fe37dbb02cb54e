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

import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.trim.LinearModel;
import gcas.model.trim.Trim;
import java.util.List;
import org.hipparchus.complex.Complex;

/**
 * Inner-loop gains that minimise the integral of x'Qx + u'Ru near a trim. The pitch and lateral
 * planes are designed apart.
 *
 * @param pitchPoles those of the closed design model, in 1/s, with each complex pair given once
 */
public record LqrDesign(
    InnerLoopGains gains, List<Complex> pitchPoles, List<Complex> lateralPoles) {
  /** For surfaces that follow their commands at once. */
  public static LqrDesign at(Trim trim, Weights weights) {
    return at(trim, weights, 0);
  }

  /** For actuators with this lag, whose deflections are then fed back too; 0 for none. */
  public static LqrDesign at(Trim trim, Weights weights, double lagSeconds) {
    LinearModel model = new LinearModel(trim);
    Plane pitch = new Plane(model, List.of(ALPHA, Q, INT_NZ), List.of(ELEVATOR), lagSeconds);
    Plane lateral =
        new Plane(
            model, List.of(BETA, P, R, INT_PS, INT_NYR), List.of(AILERON, RUDDER), lagSeconds);
    double[][] pitchGains = pitch.optimalGains(weights);
    double[][] lateralGains = lateral.optimalGains(weights);
    InnerLoopGains gains =
        new InnerLoopGains(
            trim.state().alpha(),
            trim.controls().throttle(),
            trim.controls().elevatorDeg(),
            GainRows.pitch(pitchGains[0]),
            GainRows.lateral(lateralGains[0]),
            GainRows.lateral(lateralGains[1]));
    return new LqrDesign(gains, pitch.poles(pitchGains), lateral.poles(lateralGains));
  }
}
