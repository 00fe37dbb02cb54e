package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.ALPHA;
import static gcas.predictor.tracking.Variables.BETA;
import static gcas.predictor.tracking.Variables.STATES;
import static gcas.predictor.tracking.Variables.VT;
import static gcas.predictor.tracking.Variables.WIND;

import gcas.predictor.kalman.Change;
import gcas.predictor.kalman.FilterState;
import gcas.predictor.kalman.Row;
import gcas.predictor.monitor.Alarm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The changes that might lie behind one surprising row, each sized by the row's errors. */
final class Explanations {
  /** The air has grown rougher. */
  private static final String GUSTS = "gusts";

  /** A command has moved by little, or has only begun to, as it does when it meets a limit. */
  private static final String ADJUSTMENT = "adjustment";

  /** The causes that are no events. */
  static final Set<String> SILENT = Set.of(GUSTS, ADJUSTMENT);

  /** The parts whose faults look, for a row or two, like ailerons that meet or leave a stop. */
  static final Set<String> ROLLING_PARTS = Set.of("aileron", "rudder");

  /** The variable that holds each part's damage. */
  private static final Map<String, Integer> DAMAGE =
      Map.of(
          "elevator", Variables.ELEVATOR_LOSS,
          "aileron", Variables.AILERON_LOSS,
          "rudder", Variables.RUDDER_LOSS,
          "centre_of_gravity", Variables.CG_SHIFT,
          "thrust", Variables.THRUST_LOSS);

  static final Set<String> PARTS = DAMAGE.keySet();

  private final Knowledge known;

  private final double seconds;
  private final double step;
  private final double airspeed;
  private final boolean gusty;
  private final boolean rolling;

  /** The error of each reading that has moved, and 0 for the others. */
  private final double[] errors = new double[STATES];

  /** How far each drive must have leapt to show as it does. */
  private final double[] leaps = new double[Variables.DRIVES];

  Explanations(FilterState surprised, Row<Knowledge> row, double seconds, LoggedStates channels) {
    this.known = row.given();

    this.seconds = seconds;
    step = row.step();
    rolling = rollsBriskly(surprised);
    gusty = surprised.levels[WIND] > Tuning.ROUGH_AIR;
    airspeed = surprised.belief.mean(VT);
    for (int v = 0; v < STATES; v++) {
      double error = row.reading()[v] - surprised.expected[v];
      errors[v] =
          Math.abs(error)
                  > Tuning.ORDINARY * Math.sqrt(surprised.expectedVariance[v] + row.noise()[v])
              ? error
              : 0;
    }
    for (Drive drive : Drive.ALL) {
      int v = drive.variable();
      double drift = surprised.drift(v);
      double leap = Math.abs(errors[drive.state]) / seconds;
      if (drift > Tuning.ORDINARY) {
        double noise = Double.isNaN(row.reading()[drive.state]) ? 0 : row.noise()[drive.state];
        double moved = Math.abs(surprised.belief.mean(v) - surprised.expected[v]);
        leap =
            Math.max(
                Math.max(leap, moved),
                Math.sqrt(surprised.expectedVariance[drive.state] + noise) / seconds);
      }
      leaps[drive.ordinal()] = channels.follows(drive) ? Tuning.LEAP_ALLOWANCE * leap : 0;
    }
  }

  static int damageOf(String part) {
    return Objects.requireNonNull(DAMAGE.get(part));
  }

  static boolean rollsBriskly(FilterState state) {
    return state.levels[Drive.PS_COMMAND.variable()] > Tuning.BRISK_ROLL;
  }

  List<Change> all() {
    List<Change> all = new ArrayList<>();
    if (known.hasInnerLoop()) {
      // A command moves the forces and moments only through the integrators.
      add(all, command(drive -> !drive.isAirframe()), 0, drive -> !drive.isAirframe());
      if (rolling) {
        all.add(new Change(ADJUSTMENT, 0, Explanations::brushStop));
      }
      fault(all, "elevator", 0.5, Drive.PITCH);
      fault(all, "aileron", 0.5, Drive.ROLL);
      fault(all, "rudder", 0.5, Drive.YAW);
      fault(all, "centre_of_gravity", 0.05, Drive.PITCH);
      fault(all, "thrust", 0.7, Drive.DRAG);
      add(
          all,
          Alarm.UNKNOWN_CAUSE,
          Tuning.MISFIT_RARITY + (gusty ? Tuning.JUMP_RARITY : 0),
          Drive::isForce);
      add(
          all,
          Alarm.UNKNOWN_CAUSE,
          2 * Tuning.MISFIT_RARITY + (gusty ? Tuning.JUMP_RARITY : 0),
          drive -> true);
    } else {
      add(all, command(drive -> !drive.isForce()), 0, drive -> !drive.isForce());
      // Thrust is the one force that changes by itself. Left out, it would pass for gusts.
      add(
          all,
          Alarm.UNKNOWN_CAUSE,
          gusty ? Tuning.MISFIT_RARITY : Tuning.FAULT_RARITY,
          drive -> drive == Drive.DRAG);
      add(all, Alarm.UNKNOWN_CAUSE, Tuning.MISFIT_RARITY, Drive::isForce);
    }
    double gust =
        Math.max(
            square(errors[VT]),
            (square(errors[ALPHA]) + square(errors[BETA])) * airspeed * airspeed);
    all.add(
        new Change(
            GUSTS,
            Tuning.GUST_RARITY,
            state -> state.levels[WIND] = 4 * state.levels[WIND] + gust / 3 / seconds));
    if (seconds == step) {
      all.add(new Change(Alarm.UNKNOWN_CAUSE, Tuning.JUMP_RARITY, this::jump));
    }
    return all;
  }

  /** A command, unless it is a small one. The engine changes its pace by itself, so is no sign. */
  private String command(Predicate<Drive> leaping) {
    for (Drive drive : Drive.ALL) {
      double least = drive.isAirframe() ? 0 : Tuning.LEAST_COMMAND * drive.leap;

      if (leaping.test(drive) && leaps[drive.ordinal()] > least && drive != Drive.ENGINE) {
        return Alarm.COMMAND;
      }
    }
    return ADJUSTMENT;
  }

  /** Some drives leapt, and may go on moving for a while. */
  private void add(List<Change> all, String cause, double rarity, Predicate<Drive> leaping) {
    double briskness = 0;
    for (Drive drive : Drive.ALL) {
      briskness =
          Math.max(briskness, leaping.test(drive) ? leaps[drive.ordinal()] / drive.leap : 0);
    }
    // Without the inner loop's equations, a control that moves one drive moves the others too.
    double coupling =
        cause.equals(Alarm.COMMAND) && !known.hasInnerLoop()
            ? Tuning.COUPLING * Math.min(1, briskness)
            : 0;
    if (briskness == 0) {
      return;
    }
    all.add(
        new Change(
            cause,
            rarity,
            state -> {
              // A command within a step moves the readings in other proportions than one before it.
              for (int v = 0; v < STATES && known.hasInnerLoop() && rarity == 0; v++) {
                state.belief.widen(v, square(Tuning.MID_STEP_SHARE * errors[v] * step / seconds));
              }
              for (Drive drive : Drive.ALL) {
                int v = drive.variable();
                double own = leaping.test(drive) ? leaps[drive.ordinal()] : 0;
                double variance =
                    square(Math.max(own, drive.isAirframe() ? coupling * drive.leap : 0));
                state.belief.widen(v, variance);
                state.levels[v] = Math.max(state.levels[v], Tuning.AFTERMATH * variance);
                if (own > 0 && !drive.isAirframe()) {
                  // A command can drive a surface to its stop within the step, which no slope
                  // shows.
                  state.belief.move(v, state.belief.mean(v) + errors[drive.state] / seconds);
                }
              }
            }));
  }

  /** A part can be blamed only where the F-16's equations held until now. */
  private void fault(List<Change> all, String part, double deviation, Drive shownBy) {
    if (known.exact().contains(shownBy)) {
      all.add(
          new Change(
              part,
              Tuning.FAULT_RARITY + (gusty && shownBy.isForce() ? Tuning.JUMP_RARITY : 0),
              state -> state.belief.widen(damageOf(part), square(deviation))));
    }
  }

  /** In a brisk roll the ailerons can touch their stops between two rows, unseen. */
  private static void brushStop(FilterState state) {
    state.belief.widen(Variables.P, square(Tuning.BRUSHED_STOP_RAD_S));
    state.belief.widen(Variables.R, square(Tuning.BRUSHED_STOP_RAD_S / 10));
  }

  /** The readings moved once, by themselves, as a faulty sensor's would. */
  private void jump(FilterState state) {
    for (int v : FlightProcess.SLIPPING) {
      state.belief.widen(v, square(errors[v]));
    }
  }

  private static double square(double x) {
    return x * x;
  }
}
