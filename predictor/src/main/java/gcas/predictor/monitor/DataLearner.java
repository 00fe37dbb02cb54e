package gcas.predictor.monitor;

import gcas.predictor.kernel.StationaryKernel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Learns any numeric log from its data alone. It predicts each state's next change from the state
 * and its last change, each measured against how widely it has varied, so units do not matter. Its
 * prior is that nothing changes. It runs three kernel learners with different ridges, and follows
 * the one that has lately done best.
 */
public final class DataLearner implements OneStepLearner {
  /** The most columns it takes. Time a row grows in proportion to them. */
  public static final int MAX_STATES = 1000;

  private static final double[] RIDGES = {1e-7, 1e-3, 0.3};

  /** The length scale, in standard deviations of all the inputs together. */
  private static final double REACH = 3;

  /** The kernel is made anew when an input's spread has changed by this factor. */
  private static final double RESCALE = 3;

  /** Errors below this share of a state's usual change are of no interest. */
  private static final double RESOLUTION = 0.02;

  private static final int MEMORY = 3000;
  private static final int FEW_SAMPLES = 10;

  private final MonitorSettings settings;
  private final int states;
  private final double[] finest;
  private final int altitude;
  private final double[] input;
  private final double[] means;
  private final double[] variances;
  private final double[] scales;
  private final double[] change;
  private final Deque<Sample> window = new ArrayDeque<>();
  private ResidualLearner learner;
  private int count;
  private int sinceRescale;
  private double usualStep;

  private record Sample(double[] input, double[] change) {}

  /**
   * Makes a learner that has seen nothing.
   *
   * @param finest for each state, the least error that can be of interest, or 0 if that is not
   *     known
   * @param altitude the state to forecast, or -1 for none
   */
  public DataLearner(double[] finest, int altitude, MonitorSettings settings) {
    this.settings = settings;
    this.finest = finest.clone();
    states = finest.length;
    this.altitude = altitude;
    input = new double[2 * states];
    means = new double[input.length];
    variances = new double[input.length];
    scales = new double[input.length];
    change = new double[states];
    learner = rescaled();
  }

  @Override
  public double predict(double[] state, double seconds, double[] prior, double[] next) {
    System.arraycopy(state, 0, input, 0, states);
    learner.predict(input, change);
    double steps = usualStep > 0 ? seconds / usualStep : 1;
    for (int j = 0; j < states; j++) {
      prior[j] = state[j];
      next[j] = state[j] + change[j] * (Math.abs(steps - 1) < 0.5 ? 1 : steps);
    }
    return 1;
  }

  @Override
  public void learn(double[] next) {
    double[] found = new double[states];
    for (int j = 0; j < states; j++) {
      found[j] = next[j] - input[j];
    }
    Sample sample = new Sample(input.clone(), found);
    System.arraycopy(found, 0, input, states, states);
    if (window.size() == settings.window()) {
      window.removeFirst();
    }
    window.addLast(sample);
    learner.learn(found);
    if (spreadsHaveMoved() && ++sinceRescale > window.size() / 4) {
      learner = rescaled();
    }
  }

  @Override
  public void pass(double[] next, int steps) {
    for (int j = 0; j < states; j++) {
      if (count > 0 && !Double.isNaN(next[j])) {
        input[states + j] = (next[j] - input[j]) / steps;
      }
    }
  }

  @Override
  public void alarmed() {
    window.clear();
    learner.forget();
  }

  @Override
  public double resolution(int state) {
    double usualChange = Math.hypot(means[states + state], Math.sqrt(variances[states + state]));
    return finest[state]
        + RESOLUTION * usualChange
        + 1e-9 * Math.abs(input[state])
        + Double.MIN_NORMAL;
  }

  @Override
  public boolean mayShift(int state) {
    return finest[state] == 0;
  }

  /** Carries the next predicted change on for a second, and its error with it. */
  @Override
  public Optional<Forecast> forecast(double[] state, double step, double[] errorVariances) {
    usualStep = step;
    if (altitude < 0 || step == 0) {
      return Optional.empty();
    }
    System.arraycopy(state, 0, input, 0, states);
    learner.predict(input, change);
    // Just after an alarm nothing has been learned, and the last change is the best guess.
    double climb =
        change[altitude] == 0 && window.size() < FEW_SAMPLES
            ? input[states + altitude]
            : change[altitude];
    double value = state[altitude] + climb / step;
    double halfWidth = Readings.halfWidth(errorVariances[altitude]) / step;
    return Optional.of(new Extrapolation(value, value - halfWidth, value + halfWidth));
  }

  private record Extrapolation(double value, double low, double high) implements Forecast {}

  private boolean spreadsHaveMoved() {
    count = Math.min(count + 1, MEMORY);
    boolean moved = false;
    for (int d = 0; d < input.length; d++) {
      double gap = input[d] - means[d];
      means[d] += gap / count;
      variances[d] += (gap * (input[d] - means[d]) - variances[d]) / count;
      double ratio = scale(d) / scales[d];
      moved |= ratio > RESCALE || ratio < 1 / RESCALE;
    }
    return moved;
  }

  /** An input that has never moved is given no say. */
  private double scale(int d) {
    double scale = REACH * Math.sqrt(input.length * variances[d]);
    return scale > 1e-9 * Math.abs(means[d]) && Double.isFinite(scale) ? scale : 1e300;
  }

  private ResidualLearner rescaled() {
    for (int d = 0; d < scales.length; d++) {
      scales[d] = scale(d);
    }
    sinceRescale = 0;
    StationaryKernel kernel = new StationaryKernel(settings.kernel(), 1, scales);
    ResidualLearner fresh =
        new ResidualLearner(kernel, input.length, states, settings.window(), RIDGES);
    for (Sample sample : window) {
      fresh.predict(sample.input(), change);
      fresh.learn(sample.change());
    }
    return fresh;
  }
}
