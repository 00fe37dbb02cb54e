package gcas.autopilot.avoidance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.autopilot.Ticks;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AxisFilterTest {
  private static final int TICKS = 30_000;
  private static final double GUSTINESS = 15;

  /** In a wind that wanders as the filter assumes, its variances must be those of its errors. */
  @ParameterizedTest
  @ValueSource(doubles = {5, 25, 100})
  void findsTheNoiseAndKnowsItsOwnErrors(double noiseFt) {
    Random random = new Random(1);
    AxisFilter filter = AxisFilter.blank(30);
    double position = 0;
    double wind = 20;
    double noise = 0;
    double positionScore = 0;
    double windScore = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      position += 18 + Ticks.LENGTH_SECONDS * wind;
      wind += Math.sqrt(GUSTINESS * Ticks.LENGTH_SECONDS) * random.nextGaussian();
      filter = filter.after(position + noiseFt * random.nextGaussian(), 18, GUSTINESS);
      noise += Math.sqrt(filter.noise()) / TICKS;
      if (tick > 10) {
        positionScore += Math.pow(filter.position() - position, 2) / filter.positionVariance();
        windScore += Math.pow(filter.wind() - wind, 2) / filter.windVariance();
      }
    }
    assertThat(noise).isCloseTo(noiseFt, withinPercentage(5));
    assertThat(positionScore / TICKS).isBetween(0.75, 1.25);
    assertThat(windScore / TICKS).isBetween(0.75, 1.25);
  }
}
