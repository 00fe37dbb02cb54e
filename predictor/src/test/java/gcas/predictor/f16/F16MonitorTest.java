package gcas.predictor.f16;

import static gcas.predictor.f16.Logs.alarms;
import static gcas.predictor.f16.Logs.dive;
import static gcas.predictor.f16.Logs.fly;
import static gcas.predictor.f16.Logs.follow;
import static gcas.predictor.f16.Logs.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Health;
import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Sensors;
import gcas.autopilot.pilots.Gcas;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Angles;
import gcas.model.Fault;
import gcas.model.State;
import gcas.model.Surface;
import gcas.model.trim.SteadyFlight;
import gcas.model.trim.Trim;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.Timing;
import gcas.predictor.rivals.PaperLearner;
import gcas.predictor.tracking.Variables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class F16MonitorTest {
  private static final F16Prior PRIOR = F16Prior.of(AeroModel.STEVENS);
  private static final Flight CLEAN = fly(dive(false));
  private static final Flight NOISY = fly(dive(true));

  private static F16Monitor monitor(int states) {
    return new F16Monitor(PRIOR, states, MonitorSettings.DEFAULT);
  }

  private static void assertAlarmsAtSwitchesOnly(List<Prediction> rows, Flight flight, int rate) {
    List<Alarm> alarms = alarms(rows);
    assertThat(alarms).hasSameSizeAs(flight.switches());
    for (int i = 0; i < alarms.size(); i++) {
      double delay = alarms.get(i).seconds() - flight.switches().get(i).seconds();
      assertThat(delay).isBetween(0.01, 2.01 / rate);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "false, 16, 1",
    "true, 16, 1",
    "false, 13, 1",
    "true, 13, 1",
    "false, 16, 3",
    "true, 16, 3"
  })
  void alarmsAtEachSwitchAndSuspectsNoFault(boolean noisy, int states, int every) {
    Flight flight = noisy ? NOISY : CLEAN;
    List<double[]> all = rows(flight);
    List<double[]> log =
        IntStream.range(0, all.size()).filter(k -> k % every == 0).mapToObj(all::get).toList();
    F16Monitor monitor = monitor(states);
    assertThat(flight.switches()).hasSize(3);
    assertAlarmsAtSwitchesOnly(follow(monitor, log), flight, 30 / every);
    assertThat(monitor.health()).isEqualTo(Health.SOUND);
    if (states == 16) {
      // Without the integrators the lift is learned, and can stand in for a little of the gravity.
      assertThat(monitor.gravity()).isCloseTo(Aircraft.STANDARD_GRAVITY, within(0.1));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 16", "true, 16", "false, 13", "true, 13", "false, 12", "true, 12"})
  void raisesNoAlarmAsTrimmedFlightBegins(boolean noisy, int logged) {
    Random random = new Random(logged);
    for (double vt : new double[] {300, 540, 800}) {
      State trim =
          Trim.of(Aircraft.nominal(AeroModel.STEVENS), SteadyFlight.level(vt, 5000)).state();
      F16Monitor monitor = monitor(16);
      for (int k = 0; k <= 60; k++) {
        double[] row = Arrays.copyOf(trim.toArray(), 16);
        row[Signal.PN.ordinal()] += vt * k / 30;
        for (int j = 0; noisy && j < row.length; j++) {
          row[j] += random.nextGaussian() * Sensors.STANDARD.noise().get(Signal.STATES.get(j));
        }
        Arrays.fill(row, logged, row.length, Double.NaN);
        assertThat(monitor.watch(k / 30.0, row)).isEmpty();
      }
    }
  }

  @Test
  void blamesNothingWhenTheAileronsSwingFromStopToStop() {
    State start = new State(666.089, 0.037027, 0, -3.02355, -0.2686, 0, 0, 0, 0, 0, 0, 4836.5, 9);
    Flight flight =
        fly(FlightPlan.builder(start, Gcas.startingIn(Gcas.Mode.WAITING)).untilSeconds(3.5));
    assertThat(alarms(follow(F16Monitor.sureOf(PRIOR), rows(flight))))
        .extracting(Alarm::cause)
        .containsExactly(Alarm.COMMAND);
  }

  @Test
  void namesAnAileronThatFailsInABriskRoll() {
    Flight flight =
        fly(
            dive(false)
                .untilSeconds(3)
                .faults(List.of(new Fault.SurfaceLoss(2.3, Surface.AILERON, 0.4))));
    assertThat(alarms(follow(monitor(16), rows(flight))))
        .extracting(Alarm::cause)
        .containsExactly(Alarm.COMMAND, "aileron");
  }

  @Test
  void holdsNoOuterLoopLaw() {
    Gcas.Settings other = new Gcas.Settings(1.2, 1000, 2.5, 0.7, 0.1, 0.2, 3.5, 2);
    Flight flight = fly(dive(true).guidance(new Gcas(Gcas.Mode.WAITING, other)));
    assertAlarmsAtSwitchesOnly(follow(monitor(16), rows(flight)), flight, 30);
  }

  @Test
  void copesWithAerodynamicsOtherThanItsPriors() {
    Flight flight = fly(dive(false).aircraft(Aircraft.nominal(AeroModel.AEROBENCH)));
    assertAlarmsAtSwitchesOnly(follow(monitor(16), rows(flight)), flight, 30);
  }

  @Test
  void saysWhichStatesMoved() {
    Alarm pull = alarms(follow(monitor(16), rows(NOISY))).get(1);
    assertThat(pull.moved()).startsWith("int_nz", "q").doesNotContain("alt", "pow");
    assertThat(pull.cause()).isEqualTo("command");
  }

  @ParameterizedTest
  @CsvSource({"false, 0.004, 0.01", "true, 0.6, 1"})
  void beatsThePriorOnceSettled(boolean noisy, double errorRatio, double forecastFt) {
    Flight flight = noisy ? NOISY : CLEAN;
    List<Prediction> predictions = follow(monitor(16), rows(flight));
    int from = flight.switches().get(1).row() + 15;
    int to = flight.switches().get(2).row();
    double logRatio = 0;
    for (int j = 0; j < 12; j++) {
      double ours = 0;
      double priors = 0;
      for (int k = from; k < to; k++) {
        double truth = flight.value(Signal.STATES.get(j), k);
        ours += Math.pow(predictions.get(k - 1).state()[j] - truth, 2);
        priors += Math.pow(predictions.get(k - 1).prior()[j] - truth, 2);
      }
      logRatio += Math.log(ours / priors) / 24;
    }
    assertThat(Math.exp(logRatio)).isLessThan(errorRatio);
    assertThat(predictions.get(to - 31).forecast().orElseThrow().value())
        .isCloseTo(flight.value(Signal.ALT, to), within(forecastFt));
  }

  @Test
  void intervalsCoverNineteenReadingsInTwenty() {
    List<double[]> log = rows(NOISY);
    List<Prediction> predictions = follow(monitor(16), log);
    double covered = 0;
    for (int k = 30; k < log.size(); k++) {
      for (int j = 0; j < 16; j++) {
        Prediction row = predictions.get(k - 1);
        covered += row.low()[j] < log.get(k)[1 + j] && log.get(k)[1 + j] < row.high()[j] ? 1 : 0;
      }
    }
    assertThat(covered / 16 / (log.size() - 30)).isBetween(0.92, 0.98);
  }

  @ParameterizedTest
  @CsvSource({"false, elevator, 1", "true, elevator, 1", "true, thrust, 1", "false, thrust, 0.1"})
  void namesAndMeasuresAFault(boolean noisy, String cause, double secondsIntoPull) {
    double at = CLEAN.switches().get(1).seconds() + secondsIntoPull;
    boolean elevator = cause.equals("elevator");
    Fault fault =
        elevator ? new Fault.SurfaceLoss(at, Surface.ELEVATOR, 0.3) : new Fault.ThrustLoss(at, 1);
    F16Monitor monitor = monitor(16);
    List<Alarm> alarms = alarms(follow(monitor, rows(fly(dive(noisy).faults(List.of(fault))))));
    assertThat(alarms)
        .extracting(Alarm::cause)
        .containsExactly("command", "command", cause, "command");
    assertThat(alarms.get(2).seconds()).isBetween(at, at + 1);
    assertThat(monitor.health().faultSuspected()).isTrue();
    assertThat(monitor.health().elevatorShare()).isCloseTo(elevator ? 0.7 : 1, within(0.02));
    assertThat(monitor.health().thrustShare()).isCloseTo(elevator ? 1 : 0, within(0.05));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void stepsOverFlawsInTheLog(boolean noisy) {
    Flight flight = noisy ? NOISY : CLEAN;
    List<double[]> log = rows(flight);
    log.get(0)[1 + Variables.ALT] = Double.NaN;
    log.get(90)[1 + Variables.P] = Double.NaN;
    log.get(91)[1 + Variables.INT_PS] = Double.NaN;
    Arrays.fill(log.get(150), 1, 17, Double.NaN);
    log.add(290, log.get(290));
    log.subList(260, 280).clear();
    log.remove(160);
    List<Prediction> predictions = follow(monitor(16), log);
    assertAlarmsAtSwitchesOnly(predictions, flight, 30);
    assertThat(predictions)
        .hasSize(log.size() - 1)
        .extracting(Prediction::timing)
        .filteredOn(timing -> timing != Timing.STEADY)
        .containsExactly(Timing.GAP, Timing.GAP, Timing.REPEATED);
  }

  @Test
  void takesRoundedTimesAndReadings() {
    List<double[]> log = rows(CLEAN);
    for (double[] row : log) {
      Arrays.setAll(
          row, j -> j == 0 ? Math.rint(row[0] * 1e3) / 1e3 : Math.rint(row[j] * 1e4) / 1e4);
    }
    assertAlarmsAtSwitchesOnly(follow(monitor(16), log), CLEAN, 29);
  }

  @Test
  void followsALoopWhoseAnglesAreWrapped() {
    Gcas.Settings longPull = new Gcas.Settings(2, 1000, 4, 2, 0.1, 0.2, 4, 20);
    State level = new State(900, 0.01, 0, 0, 0, 3.1, 0, 0, 0, 0, 0, 5000, 50);
    Flight loop =
        fly(FlightPlan.builder(level, new Gcas(Gcas.Mode.PULL, longPull)).untilSeconds(13));
    List<double[]> log = rows(loop);
    assertThat(Arrays.stream(loop.column(Signal.THETA)).max().orElseThrow()).isGreaterThan(1.55);
    for (double[] row : log) {
      double halfTurn = row[1 + Variables.THETA] > Math.PI / 2 ? Math.PI : 0;
      row[1 + Variables.THETA] = Math.asin(Math.sin(row[1 + Variables.THETA]));
      row[1 + Variables.PHI] = Angles.wrap(row[1 + Variables.PHI] + halfTurn);
      row[1 + Variables.PSI] = Angles.wrap(row[1 + Variables.PSI] + halfTurn);
    }
    List<Prediction> predictions = follow(monitor(16), log);
    assertThat(alarms(predictions)).isEmpty();
    assertThat(predictions.get(log.size() - 2).state())
        .containsExactly(Arrays.copyOfRange(log.get(log.size() - 1), 1, 17), within(0.01));
  }

  @Test
  void predictsFromEarlierRowsOnly() {
    List<double[]> log = rows(NOISY).subList(0, 100);
    double[] before = follow(monitor(16), log).get(98).state();
    Arrays.setAll(log.get(99), j -> log.get(99)[j] + (j == 0 ? 0 : 0.05));
    assertThat(follow(monitor(16), log).get(98).state()).containsExactly(before);
  }

  @Test
  void forecastsAlikeSinglyAndTogether() {
    List<double[]> log = rows(NOISY);
    F16Monitor monitor = monitor(16);
    List<Double> singly = new ArrayList<>();
    for (double[] row : log) {
      follow(monitor, List.of(row)).forEach(p -> singly.add(p.forecast().orElseThrow().value()));
    }
    assertThat(follow(monitor(16), log))
        .extracting(p -> p.forecast().orElseThrow().value())
        .isEqualTo(singly);
  }

  @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
  void recoversFromNonsense(@ForAll long seed) {
    Random random = new Random(seed);
    double[] nonsense = {0, -1, 1e5, -1e12, 1e300, Double.POSITIVE_INFINITY};
    List<double[]> log = rows(NOISY);
    for (int cell = 0; cell < 6; cell++) {
      log.get(random.nextInt(40))[1 + random.nextInt(16)] = nonsense[random.nextInt(6)];
    }
    List<Prediction> predictions = follow(monitor(16), log);
    double lastSwitch = NOISY.switches().get(2).seconds();
    assertThat(alarms(predictions)).anyMatch(a -> Math.abs(a.seconds() - lastSwitch) < 0.11);
    assertThat(predictions.get(log.size() - 2).state()[Variables.ALT])
        .isCloseTo(NOISY.value(Signal.ALT, log.size() - 1), within(5.0));
  }

  /** With a width of 0.5 on positions in feet, the paper's kernel links no two samples. */
  @Test
  void thePapersSettingsPredictAsThePriorDoes() {
    List<Prediction> predictions =
        follow(PaperLearner.monitor(PRIOR.nominal(), 16, PaperLearner.SETTINGS), rows(CLEAN));
    assertThat(predictions).allSatisfy(p -> assertThat(p.state()).containsExactly(p.prior()));
    // Half of the gravity is missing, so the prior gains 16.4 sin 0.9 ft/s² too little.
    assertThat(CLEAN.value(Signal.VT, 1) - predictions.get(0).prior()[Variables.VT])
        .isCloseTo(16.42 * Math.sin(0.9) / 30, within(0.02));
  }
}
