package gcas.autopilot.stepping;

import gcas.autopilot.Signal;
import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.loop.Layout;
import gcas.autopilot.ode.RungeKutta;
import gcas.model.Surface;
import gcas.model.lanes.AirLanes;
import gcas.model.lanes.LaneMath;

/** Weighs the error of each lane's last step against what its flight allows. */
public final class StepError {
  /** The error at a jump shrinks only as the step does, so more would need too short a step. */
  private static final double STRICTEST_AT_JUMPS = 25;

  /** The reciprocal of the squared error that each lane allows, as a share of a first attempt's. */
  public final double[] strictness;

  private final RungeKutta ode;
  private final double[] excess;
  private final AirLanes air;
  private final boolean loadJumps;
  private final double[] weights;
  private final double[] shearWeights;
  private final double[] jumpWeights;
  private final double[] extra;

  public StepError(ClosedLoop loop, boolean loadJumps, RungeKutta ode, double[] excess) {
    int capacity = excess.length;
    this.ode = ode;
    air = loop.plant.air;
    this.loadJumps = loadJumps;
    weights = usualWeights(loop.layout);
    shearWeights = shearWeights(loop.layout);
    jumpWeights = new double[weights.length];
    // A jump in the load that is asked for shows only in the integrator that tracks it.
    jumpWeights[Signal.INT_NZ.ordinal()] = 1 / 2e-5;
    // The afterburner's jump would shift the aircraft along its route, and so when the load jumps.
    jumpWeights[Signal.POW.ordinal()] = 1 / 1e-3;
    strictness = new double[capacity];
    this.excess = excess;
    extra = new double[capacity];
  }

  /**
   * The reciprocal of the error that a step may make in each variable. The others are smooth
   * integrals of these, and are left out to save time.
   */
  private static double[] usualWeights(Layout layout) {
    double[] weights = new double[layout.variables()];
    // Strides, which gusts rule out, would carry more error in the bank up to the next switch.
    weights[Signal.PHI.ordinal()] = 1 / (layout.gusts() ? 1e-4 : 4e-5);
    weights[Signal.P.ordinal()] = 1 / 2e-3;
    // Gusts shake q and r, which swells the estimates with errors that cancel from tick to tick.
    weights[Signal.Q.ordinal()] = 1 / (layout.gusts() ? 1.6e-3 : 2e-4);
    weights[Signal.R.ordinal()] = 1 / (layout.gusts() ? 1e-3 : 5e-4);
    weights[Signal.POW.ordinal()] = 1 / 0.02;
    if (layout.actuators()) {
      // The corner at a rate limit shows in the deflection, but hardly in the body rates.
      weights[layout.surface(Surface.ELEVATOR)] = 1 / 0.015;
      weights[layout.surface(Surface.AILERON)] = 1 / 0.003;
      // Their gentler gains are also slower to wash an error out of the bank.
      weights[Signal.PHI.ordinal()] = 1 / 2e-5;
    }
    return weights;
  }

  /** Shear drives the airspeed and the flow angles directly, so in it they are watched too. */
  private static double[] shearWeights(Layout layout) {
    double[] weights = new double[layout.variables()];
    weights[Signal.VT.ordinal()] = 1 / 0.003;
    weights[Signal.ALPHA.ordinal()] = 1 / (layout.gusts() ? 1e-4 : 2e-5);
    weights[Signal.BETA.ordinal()] = 1 / 2e-5;
    return weights;
  }

  /** Overwrites the excess: the square of each lane's error over that which it allows. */
  public void weigh(int lanes) {
    ode.estimateError(lanes, weights, excess);
    if (air.anyShear()) {
      ode.estimateError(lanes, shearWeights, extra);
      LaneMath.addProduct(lanes, air.hasShear, extra, excess);
    }
    LaneMath.multiply(lanes, strictness, excess, excess);
    if (loadJumps) {
      ode.estimateError(lanes, jumpWeights, extra);
      addJumps(lanes);
    }
  }

  private void addJumps(int lanes) {
    for (int i = 0; i < lanes; i++) {
      excess[i] += extra[i] * Math.min(strictness[i], STRICTEST_AT_JUMPS);
    }
  }
}
