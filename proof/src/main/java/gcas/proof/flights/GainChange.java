package gcas.proof.flights;

import gcas.autopilot.Signal;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Airframe;
import gcas.model.Surface;
import gcas.proof.sets.AffineForm;
import gcas.proof.sets.LinearForm;
import gcas.proof.sets.Neighbourhood;
import gcas.proof.sets.Polyline;
import gcas.proof.sets.Zonotope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** When the gains change with the mode, the integrators are set so that no surface jumps. */
final class GainChange {
  private static final List<Signal> INTEGRATORS =
      List.of(Signal.INT_NZ, Signal.INT_PS, Signal.INT_NYR);

  private GainChange() {}

  /** Takes and gives a set in plain coordinates. */
  static Zonotope apply(
      Zonotope set,
      Coordinates plain,
      InnerLoopGains from,
      InnerLoopGains to,
      Airframe.Travel travel) {
    if (from.equals(to)) {
      return set;
    }
    InnerLoopGains lagless = to.withoutLag();
    List<LinearForm> laws = new ArrayList<>();
    for (Surface surface : Surface.values()) {
      laws.add(FormLoop.law(from.withoutLag(), surface, plain));
      laws.add(FormLoop.law(lagless, surface, plain));
    }
    INTEGRATORS.forEach(state -> laws.add(plain.of(state)));
    int states = plain.states().size();
    Neighbourhood near =
        new Neighbourhood(
            set,
            laws.stream()
                .map(law -> Arrays.copyOf(law.onStates(), states))
                .toArray(double[][]::new));
    AffineForm[] y = near.readings();

    // By surface, how far the new law would move it with the integrators as they are.
    AffineForm[] jump = new AffineForm[Surface.values().length];
    for (int s = 0; s < jump.length; s++) {
      double limit = travel.of(Surface.values()[s]);
      AffineForm stands =
          Polyline.clamp(-limit, limit).at(y[2 * s].plus(laws.get(2 * s).constant()));
      jump[s] = y[2 * s + 1].plus(laws.get(2 * s + 1).constant()).minus(stands);
    }
    AffineForm[] integrators = Arrays.copyOfRange(y, 2 * jump.length, y.length);
    // An integrator that the gains cannot do it with keeps its value.
    if (to.elevator().intNz() != 0) {
      integrators[0] = integrators[0].plus(1 / lagless.elevator().intNz(), jump[0]);
    }
    if (to.aileron().intPs() * to.rudder().intNyr()
        != to.aileron().intNyr() * to.rudder().intPs()) {
      InnerLoopGains.Lateral a = lagless.aileron();
      InnerLoopGains.Lateral r = lagless.rudder();
      AffineForm cross = y[0].constant(a.intPs() * r.intNyr()).plus(-a.intNyr() * r.intPs());
      AffineForm perCross = cross.times(cross.square().reciprocal());
      AffineForm ps = jump[1].times(r.intNyr()).plus(-a.intNyr(), jump[2]);
      AffineForm nyr = jump[2].times(a.intPs()).plus(-r.intPs(), jump[1]);
      integrators[1] = integrators[1].plus(ps.times(perCross));
      integrators[2] = integrators[2].plus(nyr.times(perCross));
    }
    return set.map(
        plain.holding(
            state ->
                INTEGRATORS.contains(state)
                    ? near.linear(integrators[INTEGRATORS.indexOf(state)])
                    : plain.of(state)));
  }
}
