package gcas.predictor.surrogate;

import gcas.io.BadInputException;
import gcas.io.Log;
import gcas.predictor.gp.Estimates;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A regression of one column of a table on others. Its intervals take their shape from the hybrid
 * Cramér-Rao bound, and their size from errors on rows that it had not seen, so that they cover
 * cases drawn like the table's as often as they say, whether or not the kernel is right.
 */
public final class Surrogate {
  public static final int MOST_INPUTS = 50;

  /** Beyond this many rows the prior hardly matters, and {@link Method#AUTO} turns to SPICE. */
  private static final int MOST_FOR_REDUCED_RANK = 100_000;

  /** A case may lie this share of an input's range beyond the table without a warning. */
  private static final double MARGIN = 0.02;

  private static final int CASES_AT_ONCE = 512;

  /** How the regression is done. */
  public enum Method {
    /** By the table's size; but exact regression on a sample, if that does better. */
    AUTO,
    /** A Gaussian process on every row, or on a random 3,000. */
    EXACT,
    /** A Gaussian process on a basis of up to 1,000 functions. */
    REDUCED_RANK,
    /** Sparse regression on that basis, with intervals of one width. */
    SPICE
  }

  /**
   * One case's prediction.
   *
   * @param extrapolated whether the case is unlike the table's, so that the interval may mislead
   */
  public record Prediction(double value, double low, double high, boolean extrapolated) {}

  /** A row of the table, and what was predicted for it without its help. */
  public record Check(double actual, double predicted) {}

  private final Design design;
  private final Fit fit;
  private final long rows;
  private final DoubleSummaryStatistics[] ranges;
  private final double level;
  private final double multiplier;
  private final double largestVariance;

  private Surrogate(Scan scan, Fit fit, double level) {
    this.design = scan.design();
    this.fit = fit;
    this.level = level;
    rows = scan.rows();
    ranges = scan.ranges();
    multiplier = Conformal.halfWidth(fit.errors().standardised(), level);
    largestVariance = Arrays.stream(fit.errors().variances()).max().orElseThrow();
  }

  /**
   * Fits a table, in memory that does not grow with it.
   *
   * @param level the share of fresh cases that the intervals are to cover
   */
  public static Surrogate fit(
      Samples samples, int inputs, Method method, KernelShape shape, double level) {
    if (!(level > 0 && level < 1)) {
      throw new BadInputException("the level must lie between 0 and 1, as 0.9 does, not " + level);
    }
    if (inputs < 1 || inputs > MOST_INPUTS) {
      throw new BadInputException(
          "a surrogate takes 1 to " + MOST_INPUTS + " inputs, not " + inputs);
    }
    Scan scan = Scan.of(samples, inputs, shape, method != Method.EXACT);
    boolean exact = method == Method.EXACT || (method == Method.AUTO && scan.rows() <= Scan.SAMPLE);
    long checks = (long) Math.ceil(level / (1 - level) - 1e-9);
    if (checks > Scan.SAMPLE / 4) {
      throw new BadInputException(
          "a level of " + level + " cannot be calibrated; 0.998 is the most");
    }
    long needed = Math.max(2L * inputs + 4, exact ? checks : 4 * checks);
    if (scan.rows() < needed) {
      throw new BadInputException(
          scan.rows()
              + " rows are too few; "
              + inputs
              + " inputs at a level of "
              + level
              + " need "
              + needed);
    }
    if (exact || method != Method.AUTO) {
      return new Surrogate(scan, exact ? Fit.exact(scan) : Fit.onBasis(method, scan), level);
    }
    Fit onAll =
        Fit.onBasis(scan.rows() > MOST_FOR_REDUCED_RANK ? Method.SPICE : Method.REDUCED_RANK, scan);
    Fit onSample = Fit.exact(scan);
    Log.debug(
        "scaled errors: {} by {} on all rows, {} exactly on a sample",
        onAll.errors().rootMeanSquare(),
        onAll.method(),
        onSample.errors().rootMeanSquare());
    boolean sampleWins = onSample.errors().rootMeanSquare() < onAll.errors().rootMeanSquare();
    return new Surrogate(scan, sampleWins ? onSample : onAll, level);
  }

  /** The method used; never {@link Method#AUTO}. */
  public Method method() {
    return fit.method();
  }

  public double level() {
    return level;
  }

  /** The number of rows in the table. */
  public long rows() {
    return rows;
  }

  /** The number that the regression learned from. */
  public long rowsFitted() {
    return fit.rows();
  }

  /** The root-mean-square error on rows that it had not seen. */
  public double rmse() {
    return fit.errors().rootMeanSquare() * design.scaling().target().deviation();
  }

  /** Those rows. */
  public List<Check> checks() {
    return IntStream.range(0, fit.checked().size())
        .mapToObj(
            i -> {
              double actual = fit.checked().get(i)[ranges.length];
              return new Check(
                  actual,
                  actual - fit.errors().errors()[i] * design.scaling().target().deviation());
            })
        .toList();
  }

  /** Where an input lies in the table. */
  public Spread spread(int input) {
    Spread sampled = design.scaling().columns()[input];
    return new Spread(
        ranges[input].getAverage(),
        sampled.deviation(),
        ranges[input].getMin(),
        ranges[input].getMax());
  }

  /** Predicts each case, given as its inputs. */
  public List<Prediction> predict(List<double[]> cases) {
    return Rows.inBlocks(cases, CASES_AT_ONCE, this::predictTogether);
  }

  private Stream<Prediction> predictTogether(List<double[]> cases) {
    Estimates estimates = fit.regression().apply(design.scaling().inputs(cases));
    Spread target = design.scaling().target();
    return IntStream.range(0, cases.size())
        .mapToObj(
            i -> {
              double variance = estimates.bounds()[i] + fit.noise();
              double value = target.mean() + target.deviation() * estimates.means()[i];
              double halfWidth = multiplier * target.deviation() * Math.sqrt(variance);
              // A bound above any met in calibration shows a gap in the table, even within ranges.
              boolean extrapolated = variance > largestVariance || isBeyondRanges(cases.get(i));
              return new Prediction(value, value - halfWidth, value + halfWidth, extrapolated);
            });
  }

  private boolean isBeyondRanges(double[] inputs) {
    for (int d = 0; d < ranges.length; d++) {
      double low = ranges[d].getMin();
      double high = ranges[d].getMax();
      double margin = MARGIN * (high - low) + 1e-9 * Math.abs(high);
      if (inputs[d] < low - margin || inputs[d] > high + margin) {
        return true;
      }
    }
    return false;
  }
}
