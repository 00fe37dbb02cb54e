package gcas.predictor.f16;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Health;
import gcas.autopilot.Signal;
import gcas.autopilot.flight.Sensors;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.smoothing.FlightSmoother;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On a slow aircraft in a wind, whose equations here share nothing with the F-16's. */
class OtherAircraftTest {
  private static final F16Prior PRIOR = F16Prior.of(AeroModel.STEVENS);
  private static final int RATE = 20;
  private static final double WIND = -20;
  private static final double[] STICK_MOVES = {5, 9, 14, 18, 23};
  private static final List<double[]> TRUTH = fly(STICK_MOVES, Double.POSITIVE_INFINITY);

  /** Rows of the time and 16 states, with wings level and no power or integrators. */
  private static List<double[]> fly(double[] stickMoves, double engineCut) {
    double vt = 180;
    double alpha = 0.04;
    double theta = 0.04;
    double q = 0;
    double north = 0;
    double alt = 3000;
    double step = 1e-3;
    List<double[]> rows = new ArrayList<>();
    for (int k = 0; k <= 27_000; k++) {
      double now = k * step;
      if (k % (1000 / RATE) == 0) {
        double[] row =
            Arrays.copyOf(
                new double[] {now, vt, alpha, 0, 0, theta, 0, 0, q, 0, north, 0, alt}, 17);
        Arrays.fill(row, 13, 17, Double.NaN);
        rows.add(row);
      }
      long moves = Arrays.stream(stickMoves).filter(at -> at <= now).count();
      double stick = moves % 2 == 0 ? 0 : moves % 4 == 1 ? 0.3 : -0.3;
      double pressure = vt * vt / (180 * 180);
      double lift = 32.17 * pressure * (1 + 14 * (alpha - 0.04));
      double path = theta - alpha;
      north += step * (vt * Math.cos(path) + WIND);
      alt += step * vt * Math.sin(path);
      theta += step * q;
      q += step * pressure * (stick - 12 * (alpha - 0.04) - 1.5 * q);
      alpha += step * (q - (lift - 32.17 * Math.cos(path)) / vt);
      vt += step * ((now < engineCut ? 3 : -1) - 3 * pressure - 32.17 * Math.sin(path));
    }
    return rows;
  }

  private static List<double[]> log(boolean noisy, String dropped) {
    return log(TRUTH, noisy, dropped, 1);
  }

  private static List<double[]> log(List<double[]> truth, boolean noisy, String dropped, int seed) {
    Random random = new Random(seed);
    List<double[]> log = truth.stream().map(double[]::clone).toList();
    for (double[] row : log) {
      for (Signal state : Signal.STATES) {
        double noise = noisy ? random.nextGaussian() * Sensors.STANDARD.noise().get(state) : 0;
        row[1 + state.ordinal()] +=
            List.of(dropped.split(" ")).contains(state.label()) ? Double.NaN : noise;
      }
    }
    return log;
  }

  /** The root-mean-square error of the forecasts from the second move on that span no move. */
  private static double forecastError(List<Prediction> predictions) {
    return Math.sqrt(
        predictions.stream()
            .filter(row -> row.seconds() > STICK_MOVES[1] && row.seconds() < 26)
            .filter(
                row ->
                    Arrays.stream(STICK_MOVES)
                        .noneMatch(at -> Math.abs(at - 0.5 - row.seconds()) < 0.55))
            .mapToDouble(
                row ->
                    row.forecast().orElseThrow().value()
                        - TRUTH.get((int) Math.round((row.seconds() + 1) * RATE))[12])
            .map(error -> error * error)
            .average()
            .orElseThrow());
  }

  @ParameterizedTest
  @CsvSource({"false, none", "true, none", "false, alpha beta", "true, pn pe p r"})
  void findsEachMoveOfTheStickAndBlamesNothing(boolean noisy, String dropped) {
    F16Monitor monitor = new F16Monitor(PRIOR);
    List<Prediction> predictions = Logs.follow(monitor, log(noisy, dropped));

    assertThat(
            Logs.alarms(predictions).stream()
                .mapToDouble(Alarm::seconds)
                .map(t -> t - 0.15)
                .toArray())
        .containsExactly(STICK_MOVES, within(0.15));
    assertThat(forecastError(predictions)).isLessThan(1);
    assertThat(monitor.health()).isEqualTo(Health.SOUND);
    assertThat(monitor.fit().used()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void findsAnEngineCutUnderNoiseOnce(int seed) {
    List<double[]> log = log(fly(new double[0], 10), true, "none", seed).subList(0, 15 * RATE);

    assertThat(Logs.alarms(Logs.follow(new F16Monitor(PRIOR), log)))
        .singleElement()
        .matches(alarm -> alarm.seconds() > 10 && alarm.seconds() < 11)
        .matches(alarm -> alarm.moved().get(0).equals("vt"));
  }

  @Test
  void forecastsAreWorseWithTheLearnerOff() {
    Monitor unlearned = MonitorMethod.UNLEARNED.monitor(PRIOR);

    assertThat(forecastError(Logs.follow(unlearned, log(false, ""))))
        .isGreaterThan(2 * forecastError(Logs.follow(new F16Monitor(PRIOR), log(false, ""))));
  }

  @Test
  void smoothingFindsTheWindAndInventsNoEngine() {
    List<double[]> log = log(true, "alpha q").subList(0, 12 * RATE);
    Map<Signal, double[]> channels = new EnumMap<>(Signal.class);
    Signal.STATES.forEach(
        state ->
            channels.put(
                state, log.stream().mapToDouble(row -> row[1 + state.ordinal()]).toArray()));

    FlightSmoother.Result flight =
        new FlightSmoother(Aircraft.nominal(AeroModel.STEVENS), Map.of(), 50, 1)
            .smooth(log.stream().mapToDouble(row -> row[0]).toArray(), channels, done -> {});

    assertThat(flight.isF16()).isFalse();
    assertThat(flight.bands()).doesNotContainKeys(Signal.POW, Signal.ELEVATOR);
    assertThat(flight.bands().get(Signal.WIND_N).median()[100]).isCloseTo(WIND, within(0.5));
    double[] alpha = TRUTH.stream().limit(log.size()).mapToDouble(row -> row[2]).toArray();
    assertThat(flight.bands().get(Signal.ALPHA).coverage(alpha)).isGreaterThan(0.9);
  }
}
