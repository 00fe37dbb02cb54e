package gcas.campaigns.adaptation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Simulator;
import gcas.predictor.f16.F16Monitor;
import gcas.predictor.f16.MonitorMethod;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.Timing;
import gcas.scenarios.Scenario;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

/** Marks monitors whose answers are scripted, so that each figure is known beforehand. */
class DefinitionsTest {
  /** The roll begins in row 60, and the fault comes in row 270, after the pull. */
  private static final StudyFlight DIVE = record("9 s");

  private record Altitude(double value, double low, double high) implements Forecast {}

  @Test
  void aSwitchIsFoundWithinTwoRowsAndAFaultWithinASecond() {
    var inTime = mark(DIVE, Map.of(62, "unknown", 300, "unknown"), row -> 1);
    assertThat(figure(inTime, "waiting to roll", "recall")).isEqualTo(1);
    assertThat(figure(inTime, "waiting to roll", "delay_median_s")).isEqualTo(2 / 30.0);
    assertThat(figure(inTime, "thrust_loss", "delay_median_s")).isEqualTo(1);
    assertThat(inTime.figure("switches_found")).isEqualTo(1 / 3.0);
    assertThat(inTime.figure("false_alarms")).isZero();

    var late = mark(DIVE, Map.of(60, "unknown", 63, "unknown", 301, "unknown"), row -> 1);
    assertThat(late.figure("switches_found")).isZero();
    assertThat(late.figure("faults_found")).isZero();
    assertThat(late.figure("false_alarms_per_min")).isEqualTo(12);
  }

  @Test
  void theAlarmOfASwitchIsNotCreditedToAFaultUnlessItNamesOne() {
    StudyFlight both = record("1.5 s");
    assertThat(mark(both, Map.of(61, "unknown"), row -> 1).figure("faults_found")).isZero();
    assertThat(mark(both, Map.of(61, "command"), row -> 1).figure("faults_found")).isZero();
    assertThat(mark(both, Map.of(61, "thrust"), row -> 1).figure("faults_found")).isEqualTo(1);
  }

  @Test
  void crowdedSwitchesAndChangesAtTheEndAreNotJudged() {
    List<TrueChange> changes =
        Arrays.stream(new int[] {20, 34, 49, 64, 98})
            .mapToObj(row -> new TrueChange("a to b", false, row, row + 1))
            .toList();
    assertThat(new ChangeTimeline(100, changes).judged())
        .extracting(TrueChange::row)
        .containsExactly(49, 64);
  }

  @Test
  void theSettledRatioLeavesOutHalfASecondAfterEachChange() {
    assertThat(mark(DIVE, Map.of(), row -> 0.25).figure("error_ratio")).isEqualTo(0.25);
    var spiky = mark(DIVE, Map.of(), row -> row <= 15 || (row > 60 && row <= 75) ? 50 : 0.25);
    assertThat(spiky.figure("settled_error_ratio")).isEqualTo(0.25);
    assertThat(spiky.figure("error_ratio")).isGreaterThan(1);
  }

  @Test
  void adaptationEndsWhereTheErrorFirstStaysLow() {
    var found = mark(DIVE, Map.of(), row -> row > 270 && row < 290 && row != 280 ? 100 : 0.01);
    assertThat(figure(found, "thrust_loss", "adaptation_s")).isEqualTo(20 / 30.0);
    assertThat(figure(found, "thrust_loss", "forecast_adaptation_s")).isEqualTo(20 / 30.0);
    assertThat(found.figure("alt_1s_median_ft")).isCloseTo(0.01, withinPercentage(0.05));

    var never = mark(DIVE, Map.of(), row -> Double.NaN);
    assertThat(figure(never, "thrust_loss", "adaptation_s")).isInfinite();
    assertThat(figure(never, "thrust_loss", "adapted")).isZero();
    assertThat(never.figure("alt_1s_median_ft")).isInfinite();
    assertThat(never.figure("coverage")).isZero();
  }

  @Test
  void quantilesAreWithinTheirRounding() {
    var quantiles = new Quantiles();
    for (int i = 100_000; i > 0; i--) {
      quantiles.add(i / 1e5);
    }
    assertThat(quantiles.median()).isCloseTo(0.5, within(0.5 * 5e-4));
    assertThat(quantiles.at(0.95)).isCloseTo(0.95, within(0.95 * 5e-4));
  }

  private static StudyFlight record(String faultTime) {
    String fault = "faults.0={type: thrust_loss, amount: 1, at: " + faultTime + "}";
    List<String> changes = List.of(fault, "initial.theta=-30 deg");
    return new StudyFlight(new Simulator().fly(Scenario.load("dive").with(changes).plan()));
  }

  private static double figure(MethodFindings found, String kind, String key) {
    var change = found.changes().stream().filter(c -> c.kind().equals(kind)).findAny();
    var measure = ChangeFindings.MEASURES.stream().filter(m -> m.key().equals(key)).findAny();
    return measure.orElseThrow().of(change.orElseThrow());
  }

  /** The monitor errs by a multiple of the prior's error, and its forecast by as many feet. */
  private static MethodFindings mark(
      StudyFlight flight, Map<Integer, String> alarms, IntToDoubleFunction multiple) {
    Monitor scripted =
        new Monitor() {
          @Override
          public List<String> states() {
            return F16Monitor.STATES;
          }

          @Override
          public Optional<Prediction> observe(double seconds, double[] reading) {
            int row = (int) Math.round(30 * seconds);
            double size = multiple.applyAsDouble(row);
            double[] state = new double[reading.length];
            Arrays.setAll(state, j -> reading[j] + size * (flight.byPrior[row][j] - reading[j]));
            double later =
                flight.truth[Math.min(row + 30, flight.rows - 1)][Signal.ALT.ordinal()] + size;
            return Optional.of(
                new Prediction(
                    seconds,
                    state,
                    state,
                    state,
                    state,
                    0,
                    Optional.ofNullable(alarms.get(row))
                        .map(cause -> new Alarm(seconds, List.of(), cause)),
                    Optional.of(new Altitude(later, later, later)),
                    Timing.STEADY));
          }
        };
    var found = new MethodFindings(MonitorMethod.DEFAULT);
    found.add(new MonitorScore(flight, scripted));
    return found;
  }
}
