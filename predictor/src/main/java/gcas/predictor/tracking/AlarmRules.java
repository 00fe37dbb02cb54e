package gcas.predictor.tracking;

import gcas.predictor.monitor.Alarm;
import java.util.Arrays;
import java.util.Optional;

/**
 * Decides which of the filter's changes raise alarms. One event raises one, though the filter may
 * explain it several times over; but a fault and a command that come close together raise one each.
 */
final class AlarmRules {
  /** Until when the answer to the last event may still be surprising, for each state. */
  private final double[] answering = new double[Variables.STATES];

  private double quietUntil;
  private boolean afterCommand;

  /** A fault that came while another alarm held it off. */
  private Optional<Alarm> heldBack = Optional.empty();

  /** Starts on a flight, whose first moments may be the answer to an event before the log. */
  void start(double now) {
    Arrays.fill(answering, now + Tuning.ANSWER_SECONDS);
    quietUntil = now + Tuning.FIRST_SECONDS;
    afterCommand = true;
    heldBack = Optional.empty();
  }

  /**
   * The alarm for a change, unless it belongs to the event before.
   *
   * @param state that which moved the most
   * @param foreseen whether the model knows how the aircraft answers an event
   */
  Optional<Alarm> judge(Alarm alarm, int state, boolean foreseen, double now, double step) {
    boolean command = alarm.cause().equals(Alarm.COMMAND);
    boolean fault = !command && !alarm.cause().equals(Alarm.UNKNOWN_CAUSE);
    boolean quiet = now < quietUntil || (!foreseen && now < answering[state]);
    if (quiet && !(foreseen && command && !afterCommand)) {
      heldBack = fault && afterCommand ? Optional.of(alarm) : Optional.empty();
      return Optional.empty();
    }
    afterCommand = command;
    quietUntil = now + Math.max(Tuning.QUIET_SECONDS, 2.5 * step);
    answering[state] = now + Tuning.ANSWER_SECONDS;
    heldBack = Optional.empty();
    return Optional.of(alarm);
  }

  /** The alarm that was held back, now that its fault is confirmed. */
  Optional<Alarm> release(double seconds) {
    Optional<Alarm> due = heldBack.map(held -> new Alarm(seconds, held.moved(), held.cause()));
    afterCommand &= due.isEmpty();
    heldBack = Optional.empty();
    return due;
  }
}
