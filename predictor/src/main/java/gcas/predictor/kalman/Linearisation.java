package gcas.predictor.kalman;

/**
 * One step of a model near a point. The filter owns the arrays and sets the point; the model fills
 * in the rest for each variable that moves.
 *
 * @param next the moving variables after the step
 * @param jacobian {@code jacobian[i][k]} is the slope of {@code next[i]} along variable k
 * @param error about how far each of {@code next} may be off for the way it was computed
 */
public record Linearisation(double[] point, double[] next, double[][] jacobian, double[] error) {
  Linearisation(int moving, int size) {
    this(new double[size], new double[moving], new double[moving][size], new double[moving]);
  }
}
