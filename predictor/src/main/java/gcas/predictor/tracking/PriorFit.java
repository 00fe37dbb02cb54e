package gcas.predictor.tracking;

import java.util.List;

/**
 * How far a log has borne out the F-16 prior.
 *
 * @param used the forces and moments, such as "lift", that the monitor takes from the F-16 before
 *     it learns; it learns the others from nothing
 * @param exact those of them that have needed no correction
 * @param liftErrorG the root-mean-square difference between the lift of the F-16 and the lift that
 *     was flown, in g; NaN if the log is too short, or lacks the airspeed, alpha or the altitude
 * @param variant the aerodynamic model of that F-16, and whether it has actuators
 */
public record PriorFit(
    List<String> used, List<String> exact, double liftErrorG, NominalF16 variant) {}
