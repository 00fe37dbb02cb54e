package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.BETA;
import static gcas.predictor.tracking.Variables.DRIVES;
import static gcas.predictor.tracking.Variables.INT_NYR;
import static gcas.predictor.tracking.Variables.INT_NZ;
import static gcas.predictor.tracking.Variables.INT_PS;
import static gcas.predictor.tracking.Variables.P;
import static gcas.predictor.tracking.Variables.Q;
import static gcas.predictor.tracking.Variables.R;
import static gcas.predictor.tracking.Variables.STATES;

import gcas.predictor.kalman.ChangeFilter;
import gcas.predictor.kalman.FilterState;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.MonitorSettings;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Turns what the filter has seen into {@link Knowledge}. Every tenth of a second it measures each
 * drive's mean, gives it to that drive's learner, and asks for the slopes where the flight now is.
 */
final class Learning {
  private final ChangeFilter<Knowledge> filter;
  private final Lineariser lineariser;
  private final LoggedStates channels;
  private final Optional<MonitorSettings> settings;
  private final Map<Drive, DriveLearner> learners = new EnumMap<>(Drive.class);
  private Knowledge known = Knowledge.of(Set.of(), Set.of());

  /** The last row that has been learned from. */
  private long learned;

  /** What revisions of gravity have taken from each drive, which says nothing of the aircraft. */
  private final double[] gravityShift = new double[DRIVES];

  Learning(
      ChangeFilter<Knowledge> filter,
      Lineariser lineariser,
      LoggedStates channels,
      Optional<MonitorSettings> settings) {
    this.filter = filter;
    this.lineariser = lineariser;
    this.channels = channels;
    this.settings = settings;
  }

  Knowledge known() {
    return known;
  }

  /** Starts on another aircraft, with as much of the F-16 as the log's channels can bear out. */
  void forget() {
    Set<Drive> fromF16 = Set.of();
    if (channels.has(Variables.POW, Variables.VT, Variables.ALPHA, Variables.ALT)) {
      fromF16 =
          channels.has(BETA, P, Q, R, INT_NZ, INT_PS, INT_NYR) ? Drive.CLOSED_LOOP : Drive.FORCES;
    }
    startWith(fromF16, fromF16.contains(Drive.PITCH) ? Drive.AIRFRAME : Set.of());
  }

  /** Takes the F-16's forces to be only roughly right; and its moments, if so, to be of no use. */
  void distrust(boolean moments) {
    if (moments) {
      startWith(Drive.FORCES, Set.of());
    } else {
      known = new Knowledge(known.fromF16(), Drive.MOMENTS, known.slopes(), known.doubt());
    }
  }

  private void startWith(Set<Drive> fromF16, Set<Drive> exact) {
    known = Knowledge.of(fromF16, exact);
    learners.clear();
    Arrays.fill(gravityShift, 0);
  }

  /** Carries on from the filter's last row, which follows a gap. */
  void resume() {
    learned = filter.now();
    learners.forEach((drive, learner) -> learner.wander(drive.leap * drive.leap));
  }

  /** Takes a change that the filter has just adopted, and returns whether it refutes the F-16. */
  boolean changed(ChangeFilter.Finding finding) {
    long onset = finding.onset();
    learned = Math.max(learned, onset - 1);
    double[][] slopes = known.slopes().clone();
    Set<Drive> leapt = EnumSet.noneOf(Drive.class);
    for (Drive drive : Drive.ALL) {
      int v = drive.variable();
      DriveLearner learner = learners.get(drive);
      double leap =
          filter.state(onset).expectedVariance[v] - filter.state(onset - 1).belief.variance(v);
      double usual =
          FlightProcess.wandering(filter.state(onset - 1), filter.row(onset).given(), drive)
              * filter.row(onset).step();
      if (leap > 4 * usual) {
        leapt.add(drive);
      }
      if (learner != null && leap > 4 * usual) {
        learner.wander(leap);
        if (!drive.isAirframe()) {
          // A new command follows another law, whereas the airframe is the same.
          learner.forget();
          slopes[drive.ordinal()] = new double[Drive.INPUTS];
        }
      }
    }
    known = new Knowledge(known.fromF16(), known.exact(), slopes, known.doubt());
    leapt.retainAll(known.exact());
    boolean refutes = finding.change().cause().equals(Alarm.UNKNOWN_CAUSE) && !leapt.isEmpty();
    if (refutes) {
      distrust(!Drive.FORCES.containsAll(leapt));
    }
    return refutes;
  }

  /** Takes the filter's last row. */
  void follow() {
    double seconds = filter.secondsSince(learned + 1);
    if (seconds > 0.9 * Tuning.SAMPLE_SECONDS || filter.now() - learned > ChangeFilter.ROWS / 2) {
      settings.ifPresent(this::learn);
      learned = filter.now();
    }
  }

  /** The mean of each state and of each drive over some seconds. */
  private record Sample(double[] states, double[] drives, double seconds) {}

  /** The rows since the last sample, as the filter now has them. */
  private Sample sample() {
    double[] states = new double[STATES];
    double[] values = new double[DRIVES];
    double seconds = 0;
    for (long k = learned + 1; k <= filter.now(); k++) {
      FilterState before = filter.state(k - 1);
      FilterState after = filter.state(k);
      double step = filter.row(k).step();
      seconds += step;
      for (int j = 0; j < STATES; j++) {
        states[j] += step * (before.belief.mean(j) + after.belief.mean(j)) / 2;
      }
      for (Drive drive : Drive.ALL) {
        // What the drive was taken to be, and what the readings then added to its state.
        int v = drive.variable();
        double corrected =
            channels.has(drive.state)
                ? after.belief.mean(drive.state) - after.expected[drive.state]
                : 0;
        // A command may have leapt in the first row, and is then not what it was before it.
        double start =
            !drive.isAirframe() && k == learned + 1 ? after.expected[v] : before.belief.mean(v);
        values[drive.ordinal()] +=
            step * ((start + after.expected[v]) / 2 + gravityShift[drive.ordinal()]) + corrected;
        double revision =
            after.belief.mean(Variables.GRAVITY) - before.belief.mean(Variables.GRAVITY);
        gravityShift[drive.ordinal()] += revision * lineariser.perGravity(drive.state);
      }
    }
    Rows.scale(states, 0, 1 / seconds);
    Rows.scale(values, 0, 1 / seconds);
    return new Sample(states, values, seconds);
  }

  private void learn(MonitorSettings chosen) {
    Sample sample = sample();
    double seconds = sample.seconds();
    FilterState latest = filter.latest();
    double[] now = Arrays.copyOf(latest.belief.mean(), STATES);
    double[] soon = new double[STATES];
    for (int j = 0; j < STATES; j++) {

      soon[j] = now[j] + Tuning.DOUBT_SECONDS * lineariser.endRates[j];
    }
    double[][] slopes = known.slopes().clone();
    double[] doubt = known.doubt().clone();
    boolean moved = false;
    for (Drive drive : Drive.ALL) {
      if (known.exact().contains(drive) || !channels.follows(drive) || drive.inputs.length == 0) {
        continue;
      }
      DriveLearner learner =
          learners.computeIfAbsent(
              drive, d -> new DriveLearner(d, known.slopes()[d.ordinal()], chosen));
      int d = drive.ordinal();
      double level = latest.levels[drive.variable()];
      double floor = Tuning.SAMPLE_NOISE * Variables.resolution(drive.state);
      double noise =
          channels.has(drive.state)
              ? 2
                  * Math.max(floor * floor, latest.belief.variance(drive.state))
                  / (seconds * seconds)
              : latest.belief.variance(drive.variable());
      learner.wander(Tuning.CONTROLS_SHARE * level * seconds);
      if (!drive.isAirframe() && !learner.hasMoved(sample.drives()[d], noise)) {
        doubt[d] = 0;
        continue;
      }
      learner.learn(sample.states(), sample.drives()[d], noise);
      slopes[d] = learner.slopes(now);
      doubt[d] = Tuning.DOUBT_FACTOR * learner.doubt(now, soon) / Tuning.DOUBT_SECONDS;
      for (int k = 0; k < drive.inputs.length; k++) {
        moved |= Math.abs(slopes[d][k] - known.slopes()[d][k]) > 0.01 * drive.inputs[k].deviation();
      }
    }
    // The same array tells the lineariser that its slopes still hold.
    known = new Knowledge(known.fromF16(), known.exact(), moved ? slopes : known.slopes(), doubt);
  }
}
