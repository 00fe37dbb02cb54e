package gcas.predictor.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataLearnerTest {
  @Test
  void findsAShiftOfLevelInNoiseAndPassesOverAnOutlier() {
    Monitor monitor =
        new SpikeMonitor(
            List.of("x"), new DataLearner(new double[1], -1, MonitorSettings.DEFAULT), 6);
    Random random = new Random(1);
    List<Alarm> alarms = new ArrayList<>();
    for (int k = 0; k < 300; k++) {
      double[] reading = {random.nextGaussian() + (k == 100 ? 15 : 0) + (k >= 200 ? 5 : 0)};
      monitor.observe(k, reading).flatMap(Prediction::alarm).ifPresent(alarms::add);
    }
    assertThat(alarms)
        .singleElement()
        .matches(alarm -> alarm.seconds() >= 200 && alarm.seconds() < 205);
  }

  @Test
  void forecastsADiveJustAfterAnAlarm() {
    Monitor monitor =
        new SpikeMonitor(
            List.of("alt", "p"),
            new DataLearner(new double[] {0.1, 1e-4}, 0, MonitorSettings.DEFAULT),
            6);
    int alarms = 0;
    for (int k = 0; k < 70; k++) {
      // The roll rate twitches by nothing that matters, and then leaps.
      double[] reading = {9000 - 700 * k / 30.0, k < 30 ? 0 : k < 60 ? 1e-5 : 1};
      for (Prediction row : monitor.observe(k / 30.0, reading).stream().toList()) {
        alarms += row.alarm().isPresent() ? 1 : 0;
        if (k >= 60) {
          assertThat(row.forecast().orElseThrow().value()).isCloseTo(reading[0] - 700, within(5.0));
        }
      }
    }
    assertThat(alarms).isEqualTo(1);
  }

  /** A rotation that speeds up at 20 s, beside a column that never moves, with a gap and a hole. */
  @ParameterizedTest
  @CsvSource({"1, 0, 0.01", "1e6, 0, 0.01", "1e-6, 0.002, 0.1"})
  void learnsARotationInAnyUnitAndNoticesItsChange(double unit, double noise, double errorRatio) {
    Monitor monitor =
        new SpikeMonitor(
            List.of("x", "y", "idle"),
            new DataLearner(new double[3], -1, MonitorSettings.DEFAULT),
            6);
    Random random = new Random(1);
    List<Alarm> alarms = new ArrayList<>();
    double angle = 0;
    double ours = 0;
    double priors = 0;
    for (int k = 0; k < 400; k++) {
      angle += k <= 200 ? 0.2 : 0.3;
      double x = unit * Math.cos(angle);
      double y = unit * (Math.sin(angle) + noise * random.nextGaussian());
      double[] reading = {x + unit * noise * random.nextGaussian(), k == 90 ? Double.NaN : y, 7};
      if (k < 120 || k > 130) {
        for (Prediction row : monitor.observe(k * 0.1, reading).stream().toList()) {
          row.alarm().ifPresent(alarms::add);
          ours += k > 300 ? Math.pow(row.state()[0] - x, 2) : 0;
          priors += k > 300 ? Math.pow(row.prior()[0] - x, 2) : 0;
        }
      }
    }
    assertThat(alarms).extracting(Alarm::seconds).containsExactly(20.1);
    assertThat(alarms.get(0).moved()).isNotEmpty().doesNotContain("idle");
    assertThat(Math.sqrt(ours / priors)).isLessThan(errorRatio);
  }
}
