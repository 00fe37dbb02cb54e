package gcas.predictor.tracking;

import java.util.Set;

/**
 * What is known of the aircraft at one time, beyond rigid-body motion. It never changes once made.
 *
 * @param fromF16 the drives whose states follow the F-16's equations before the drive is added
 * @param exact those of them in which the F-16's equations have not been found wrong
 * @param slopes the learned slope of each drive along each of its inputs
 * @param doubt the variance that each drive gains in a second because those slopes are unsure
 */
record Knowledge(Set<Drive> fromF16, Set<Drive> exact, double[][] slopes, double[] doubt) {
  static Knowledge of(Set<Drive> fromF16, Set<Drive> exact) {
    double[][] slopes = new double[Variables.DRIVES][Drive.INPUTS];
    for (Drive drive : Drive.ALL) {
      for (int k = 0; k < drive.inputs.length && !fromF16.contains(drive); k++) {
        slopes[drive.ordinal()][k] = drive.inputs[k].usual();
      }
    }
    return new Knowledge(fromF16, exact, slopes, new double[Variables.DRIVES]);
  }

  /** Whether the F-16's inner loop moves the surfaces. Otherwise they are taken to be neutral. */
  boolean hasInnerLoop() {
    return fromF16.contains(Drive.PITCH);
  }
}
