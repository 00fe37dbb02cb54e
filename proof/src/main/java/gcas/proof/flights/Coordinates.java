package gcas.proof.flights;

import static gcas.autopilot.Signal.ALPHA;
import static gcas.autopilot.Signal.ALT;
import static gcas.autopilot.Signal.BETA;
import static gcas.autopilot.Signal.INT_NYR;
import static gcas.autopilot.Signal.INT_NZ;
import static gcas.autopilot.Signal.INT_PS;
import static gcas.autopilot.Signal.P;
import static gcas.autopilot.Signal.PE;
import static gcas.autopilot.Signal.PHI;
import static gcas.autopilot.Signal.PN;
import static gcas.autopilot.Signal.POW;
import static gcas.autopilot.Signal.PSI;
import static gcas.autopilot.Signal.Q;
import static gcas.autopilot.Signal.R;
import static gcas.autopilot.Signal.THETA;
import static gcas.autopilot.Signal.VT;

import gcas.autopilot.Signal;
import gcas.proof.sets.LinearForm;
import java.util.List;
import java.util.function.Function;

/**
 * How a set holds the states. Two are held as sums that the inner loop's fast motions leave alone,
 * so that a box around those motions dies away with them instead of staying in the attitude:
 *
 * <ul>
 *   <li>the bank, as φ - bankShare · int_ps;
 *   <li>the pitch, as θ - α - pitchShare · int_nz + seatShare · q.
 * </ul>
 *
 * Any shares are sound.
 *
 * @param states those that are held, in order
 */
record Coordinates(List<Signal> states, double bankShare, double pitchShare, double seatShare) {
  /** These bear on nothing else, and are held only if a requirement limits one. */
  static final List<Signal> NAVIGATION = List.of(PSI, PN, PE);

  private static final List<Signal> ALL =
      List.of(VT, PHI, THETA, ALT, POW, ALPHA, Q, INT_NZ, BETA, R, P, INT_NYR, INT_PS, PSI, PN, PE);

  /** Each state as it is, but for θ - α. The conditions for a switch each test one of these. */
  static Coordinates plain(boolean navigates) {
    return new Coordinates(navigates ? ALL : ALL.subList(0, ALL.indexOf(PSI)), 0, 0, 0);
  }

  static int place(Signal state) {
    return ALL.indexOf(state);
  }

  boolean navigates() {
    return states.size() == ALL.size();
  }

  /** A state, from the values that are held. */
  LinearForm of(Signal state) {
    LinearForm held = LinearForm.state(place(state));
    return switch (state) {
      case PHI -> held.plus(bankShare, of(INT_PS));
      case THETA -> held.plus(1, of(ALPHA)).plus(pitchShare, of(INT_NZ)).plus(-seatShare, of(Q));
      default -> held;
    };
  }

  /** The values to hold, from the states. */
  List<LinearForm> holding(Function<Signal, LinearForm> x) {
    return states.stream()
        .map(
            state ->
                switch (state) {
                  case PHI -> x.apply(PHI).plus(-bankShare, x.apply(INT_PS));
                  case THETA ->
                      x.apply(THETA)
                          .minus(x.apply(ALPHA))
                          .plus(-pitchShare, x.apply(INT_NZ))
                          .plus(seatShare, x.apply(Q));
                  default -> x.apply(state);
                })
        .toList();
  }
}
