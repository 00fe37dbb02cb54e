package gcas.autopilot.flight;

import gcas.autopilot.Ticks;
import gcas.autopilot.limits.IncidentDetector;
import gcas.autopilot.ode.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.ode.ODEState;
import org.hipparchus.ode.OrdinaryDifferentialEquation;
import org.hipparchus.ode.nonstiff.DormandPrince54Integrator;
import org.hipparchus.ode.sampling.ODEStateInterpolator;

/**
 * Carries one flight, in one lane, with Hipparchus's adaptive integrator restarted at each tick.
 */
final class AdaptiveStepper implements OrdinaryDifferentialEquation {
  /**
   * A law that chatters, such as bang-bang control, cannot be followed to the first tolerance in a
   * bounded number of steps. Only a tick that fails at all of them has diverged.
   */
  private static final double[] TOLERANCES = {1e-9, 1e-6, 1e-4};

  private static final double SHORTEST_STEP_SECONDS = 1e-13;
  private static final int MOST_EVALUATIONS_A_TICK = 20_000;

  final ActiveFlight flight;

  private final SharedLanes shared;
  private final double[] time = new double[1];
  private final double[][] state;
  private final double[][] rates;
  private final List<DormandPrince54Integrator> integrators = new ArrayList<>();
  private final List<ODEStateInterpolator> steps = new ArrayList<>();
  private double[] present;

  /** The integrator first asks for the rates at the tick, which recording it has already found. */
  private boolean startIsEvaluated;

  private double stepSeconds = Ticks.LENGTH_SECONDS;

  AdaptiveStepper(SharedLanes shared, FlightPlan plan) {
    this.shared = shared;
    state = new double[shared.loop.variables()][1];
    rates = new double[shared.loop.variables()][1];
    shared.state = state;
    shared.rates = rates;
    flight = shared.launch(0, plan);
    present = flight.initialState();
    for (double tolerance : TOLERANCES) {
      DormandPrince54Integrator integrator =
          new DormandPrince54Integrator(
              SHORTEST_STEP_SECONDS, Ticks.LENGTH_SECONDS, tolerance, tolerance);
      integrator.setMaxEvaluations(MOST_EVALUATIONS_A_TICK);
      integrator.addStepHandler(steps::add);
      integrators.add(integrator);
    }
  }

  /** Flies until it arrives at the tick, and gives false if the flight ended first. */
  boolean flyTo(int tick) {
    evaluate(flight.seconds(), present);
    while (flight.index() < tick) {
      takeUp(flight.decide(), flight.seconds());
      boolean ended = flight.record();
      if (!ended && !crossTick()) {
        flight.recordIncident();
        ended = true;
      }
      if (ended) {
        flight.close();
        return false;
      }
      flight.arrive();
    }
    return true;
  }

  /** Has any policies act, and leaves the loop evaluated under the commands from now on. */
  private void takeUp(boolean changed, double seconds) {
    PolicyQueue policies = shared.policies;
    if (policies != null) {
      policies.add(0);
      policies.consult(1, time);
    }
    if (changed || policies != null) {
      Arrays.setAll(present, v -> state[v][0]);
      evaluate(seconds, present);
    }
    if (flight.settle()) {
      Arrays.setAll(present, v -> state[v][0]);
      evaluate(seconds, present);
    }
  }

  /** Leaves the loop evaluated at the next tick or, giving false, where the flight ended. */
  private boolean crossTick() {
    shared.drawGusts(1);
    PolicyQueue policies = shared.policies;
    if (policies == null) {
      return cross(flight.seconds(), Ticks.seconds(flight.index() + 1));
    }
    while (cross(policies.seconds(0), policies.nextStopSeconds(0))) {
      if (!policies.arrive(0)) {
        return true;
      }
      flight.arriveBetweenTicks();
      takeUp(false, policies.seconds(0));
    }
    return false;
  }

  /** The same for a tick, or a part of one. */
  private boolean cross(double start, double end) {
    boolean reached = integrate(start, end);
    double reachedSeconds = start;
    for (ODEStateInterpolator interpolator : steps) {
      Step step = new InterpolatedStep(interpolator);
      present = interpolator.getCurrentState().getPrimaryState();
      reachedSeconds = interpolator.getCurrentState().getTime();
      load(present);
      double ending =
          flight.isClear(step.lengthSeconds())
              ? IncidentDetector.CLEAR
              : flight.detector.search(step);
      if (ending != IncidentDetector.CLEAR) {
        double seconds = step.startSeconds() + ending * step.lengthSeconds();
        evaluate(seconds, step.state(state.length, ending));
        return false;
      }
    }
    evaluate(reached ? end : reachedSeconds, present);
    if (!reached) {
      flight.detector.diverged(reachedSeconds);
    }
    return reached;
  }

  /** Fills {@link #steps} with as much of the tick as can be integrated. */
  private boolean integrate(double start, double end) {
    startIsEvaluated = true;
    for (DormandPrince54Integrator integrator : integrators) {
      steps.clear();
      integrator.setInitialStepSize(stepSeconds);
      try {
        integrator.integrate(this, new ODEState(start, present), end);
        // One step fewer than this tick took, so that steps can lengthen again.
        double length = shared.policies == null ? Ticks.LENGTH_SECONDS : end - start;
        stepSeconds = length / Math.max(1, steps.size() - 1);
        return true;
      } catch (MathIllegalArgumentException | MathIllegalStateException | NotFinite failed) {
        stepSeconds = Ticks.LENGTH_SECONDS / 64;
      }
    }
    return false;
  }

  @Override
  public int getDimension() {
    return state.length;
  }

  @Override
  public double[] computeDerivatives(double seconds, double[] x) {
    if (!startIsEvaluated) {
      evaluate(seconds, x);
    }
    startIsEvaluated = false;
    double[] derivatives = new double[x.length];
    double sum = 0;
    for (int v = 0; v < x.length; v++) {
      derivatives[v] = rates[v][0];
      sum += derivatives[v];
    }
    if (!Double.isFinite(sum)) {
      throw new NotFinite();
    }
    return derivatives;
  }

  private void evaluate(double seconds, double[] x) {
    time[0] = seconds;
    load(x);
    shared.loop.rates(1, time, state, rates);
  }

  private void load(double[] x) {
    for (int v = 0; v < x.length; v++) {
      state[v][0] = x[v];
    }
  }

  private static final class NotFinite extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private record InterpolatedStep(ODEStateInterpolator interpolator) implements Step {
    @Override
    public double startSeconds() {
      return interpolator.getPreviousState().getTime();
    }

    @Override
    public double lengthSeconds() {
      return interpolator.getCurrentState().getTime() - startSeconds();
    }

    @Override
    public double at(int variable, double fraction) {
      double seconds = startSeconds() + fraction * lengthSeconds();
      return interpolator.getInterpolatedState(seconds).getPrimaryState()[variable];
    }
  }
}
