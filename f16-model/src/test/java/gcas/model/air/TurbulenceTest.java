package gcas.model.air;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.model.Draws;
import gcas.model.air.Turbulence.Level;
import gcas.model.air.Turbulence.Scales;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against the formulas of MIL-F-8785C. */
class TurbulenceTest {
  private static final double SPACING_FT = 18;
  private static final int SEGMENT = 8192;
  private static final int SEGMENTS = 100;

  @ParameterizedTest
  @CsvSource({
    // 0.1 × the wind at 20 ft, and (0.177 + 0.000823 h) to the powers -0.4 and -1.2
    "LIGHT, 100, 4.344, 2.532, 505.2, 100",
    "SEVERE, 503, 9.375, 7.595, 945.9, 503",
    "MODERATE, 1000, 5.063, 5.063, 1000, 1000",
    "MODERATE, 3750, 10.6, 10.6, 1750, 1750",
    "SEVERE, 25000, 20.0, 20.0, 1750, 1750",
    "LIGHT, 90000, 0, 0, 1750, 1750"
  })
  void intensitiesAndLengthsFollowTheHeight(
      Level level, double height, double sigmaU, double sigmaW, double lengthU, double lengthW) {
    Scales scales = Turbulence.of(level).at(height, height);

    assertThat(scales.levelSigma()).isCloseTo(sigmaU, withinPercentage(0.05));
    assertThat(scales.verticalSigma()).isCloseTo(sigmaW, withinPercentage(0.05));
    assertThat(scales.levelLength()).isCloseTo(lengthU, withinPercentage(0.05));
    assertThat(scales.verticalLength()).isCloseTo(lengthW, withinPercentage(0.05));
  }

  @ParameterizedTest
  @CsvSource({"400", "5000"})
  void gustsHaveTheDrydenVarianceAndSpectrum(double height) {
    Scales scales = Turbulence.of(Level.MODERATE).at(height, height);
    GustFilter filter = filter(0);
    double[][] gusts = new double[3][SEGMENT * SEGMENTS];
    for (int i = 0; i < gusts[0].length; i++) {
      filter.ask(0, i, SPACING_FT, scales, 1, 0, 0);
      AirVelocity gust = next(filter);
      gusts[0][i] = gust.north();
      gusts[1][i] = gust.east();
      gusts[2][i] = gust.up();
    }

    double level = scales.levelLength();
    assertDryden(gusts[0], scales.levelSigma(), level, x -> 2 / (1 + x * x));
    assertDryden(gusts[1], scales.levelSigma(), level, TurbulenceTest::transverse);
    assertDryden(
        gusts[2], scales.verticalSigma(), scales.verticalLength(), TurbulenceTest::transverse);
  }

  @Test
  void theFirstGustAlreadyHasTheFullVariance() {
    Scales scales = Turbulence.of(Level.MODERATE).at(3750, 3750);
    double[] first = new double[10_000];
    for (int run = 0; run < first.length; run++) {
      GustFilter filter = filter(run);
      filter.ask(0, 0, 0, scales, 1, 0, 0);
      first[run] = next(filter).up();
    }

    assertThat(rms(first)).isCloseTo(10.6, withinPercentage(2));
  }

  @Test
  void theGustDoesNotJumpAsTheNosePassesTheVertical() {
    Scales scales = Turbulence.of(Level.SEVERE).at(5000, 5000);
    GustFilter filter = filter(0);
    filter.ask(0, 0, 0, scales, 0.005, 1e-4, -1);
    AirVelocity before = next(filter);
    filter.ask(0, 0, 0, scales, -0.005, 1e-4, -1);
    AirVelocity after = next(filter);

    assertThat(after.north()).isCloseTo(before.north(), within(0.011 * before.speed()));
    assertThat(after.east()).isCloseTo(before.east(), within(0.011 * before.speed()));
  }

  private static GustFilter filter(int run) {
    Draws draws = new Draws(11, run);
    GustFilter filter = new GustFilter(1);
    filter.load(0, draws, GustFilter.Memory.drawn(draws, 0));
    return filter;
  }

  private static AirVelocity next(GustFilter filter) {
    filter.advance(1);
    return filter.gust(0);
  }

  private static double transverse(double x) {
    return (1 + 3 * x * x) / ((1 + x * x) * (1 + x * x));
  }

  /**
   * Compares the spectrum with σ² L/π shape(LΩ), in octaves up to a wave of 8 samples. Each
   * estimate has a standard error of 3.5%.
   */
  private static void assertDryden(
      double[] gust, double sigma, double length, DoubleUnaryOperator shape) {
    assertThat(rms(gust)).isCloseTo(sigma, withinPercentage(2));
    for (int low = 8; low < SEGMENT / 8; low *= 2) {
      double ratio = 0;
      for (int k = low; k < 2 * low; k += low / 8) {
        double radiansPerFt = 2 * Math.PI * k / (SEGMENT * SPACING_FT);
        double dryden =
            sigma * sigma * length / Math.PI * shape.applyAsDouble(length * radiansPerFt);
        ratio += density(gust, radiansPerFt) / dryden / 8;
      }
      assertThat(ratio).as("octave from bin %d", low).isCloseTo(1, within(0.12));
    }
  }

  /** The one-sided periodogram at one frequency, by Goertzel's recurrence, over all segments. */
  private static double density(double[] gust, double radiansPerFt) {
    double twiceCos = 2 * Math.cos(radiansPerFt * SPACING_FT);
    double power = 0;
    for (int from = 0; from < gust.length; from += SEGMENT) {
      double last = 0;
      double before = 0;
      for (int i = from; i < from + SEGMENT; i++) {
        double next = gust[i] - before + twiceCos * last;
        before = last;
        last = next;
      }
      power += last * last + before * before - twiceCos * last * before;
    }
    return power / gust.length * SPACING_FT / Math.PI;
  }

  private static double rms(double[] values) {
    return Math.sqrt(Arrays.stream(values).map(value -> value * value).average().orElseThrow());
  }
}
