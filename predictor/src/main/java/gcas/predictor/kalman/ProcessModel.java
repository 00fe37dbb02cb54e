package gcas.predictor.kalman;

import java.util.List;

/**
 * What a filter knows of a system. Its variables come in three runs: those that are measured, other
 * ones that move, and constants.
 */
public interface ProcessModel {
  /** The number of measured variables. */
  int measured();

  /** The number of variables that move, the measured ones included. */
  int moving();

  /** The number of all variables. */
  int size();

  /** Fills in one step. It may leave out slopes along what the belief is certain of. */
  void linearise(Linearisation step, double seconds, Gaussian belief);

  /**
   * Lets the unmeasured variables wander for one step, before it is taken.
   *
   * @param modelError the variance that a step has lately added to each measured variable
   */
  void drift(Gaussian belief, double[] modelError, Row row);

  /** Brings the variables back within what is possible, after a reading has moved them. */
  void constrain(Gaussian belief);

  /** Whether a measured variable follows the usual change directly, even a large one. */
  boolean followsDirectly(int variable);

  /** Whether so little is known of a hidden variable that a surprise is no sign of a change. */
  boolean isVague(Gaussian belief);

  /** The ways in which the system may change, the usual one first. */
  List<Change> changes();
}
