package gcas.model.lanes;

import gcas.model.Aircraft;
import gcas.model.Coefficients;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.StateVariable;

/** The equations of motion of one aircraft. Use it from one thread. */
public final class Plant {
  private final PlantLanes lane;
  private final StateLanes x = new StateLanes(new double[StateVariable.COUNT][1]);
  private final StateLanes dx = new StateLanes(new double[StateVariable.COUNT][1]);
  private final ControlLanes u = new ControlLanes(1);

  /**
   * What the aircraft does in a state.
   *
   * @param nz upward load factor at the pilot's seat, in g; 0 in level flight
   * @param ny rightward load factor at the pilot's seat, in g
   */
  public record Response(State rates, double nz, double ny, Coefficients coefficients) {}

  public Plant(Aircraft aircraft) {
    lane = new PlantLanes(aircraft, 1);
    lane.load(0, aircraft);
  }

  /** A plant for another aircraft: this one, changed, if they share their model and data. */
  public Plant reusedFor(Aircraft aircraft) {
    if (!lane.suits(aircraft)) {
      return new Plant(aircraft);
    }
    lane.load(0, aircraft);
    return this;
  }

  /** The controls are taken as they are, even beyond their travel. */
  public Response respond(State state, Controls controls) {
    x.set(0, state);
    u.set(0, controls);
    lane.rates(1, x, u, dx);
    return new Response(dx.get(0), lane.nz[0], lane.ny[0], lane.coefficients(0));
  }
}
