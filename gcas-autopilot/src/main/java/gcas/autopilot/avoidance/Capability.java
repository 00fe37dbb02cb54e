package gcas.autopilot.avoidance;

import gcas.model.Aircraft;
import gcas.model.Fault;
import gcas.model.Surface;
import java.util.ArrayList;
import java.util.List;

/**
 * What the aircraft can be counted on to do, as the shares of the design's figures.
 *
 * @param weight how many times the design's lift each g takes; a weak wing counts as weight
 * @param cgShift how far the centre of gravity has moved aft, as a share of the chord
 */
record Capability(
    double weight,
    double elevator,
    double aileron,
    double thrust,
    double cgShift,
    List<Fault.StuckSurface> stuck) {
  static final Capability DESIGN = new Capability(1, 1, 1, 1, 0, List.of());

  Aircraft aircraft(Aircraft nominal) {
    return nominal
        .withAirframe(nominal.airframe().withWeight(weight * nominal.airframe().weightLb()))
        .withXcg(nominal.xcg() + cgShift);
  }

  List<Fault> faults() {
    List<Fault> faults = new ArrayList<>(stuck);
    if (elevator < 1 || aileron < 1 || thrust < 1) {
      faults.add(new Fault.SurfaceLoss(0, Surface.ELEVATOR, 1 - elevator));
      faults.add(new Fault.SurfaceLoss(0, Surface.AILERON, 1 - aileron));
      faults.add(new Fault.ThrustLoss(0, 1 - thrust));
    }
    return faults;
  }
}
