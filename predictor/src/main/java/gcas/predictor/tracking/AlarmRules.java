package gcas.predictor.tracking;

import gcas.predictor.monitor.Alarm;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Decides which of the filter's changes raise alarms. One event raises one, though the filter may
 * explain it several times over; but a fault and a command that come close together raise one each.
 */
final class AlarmRules {
  /** Until when the answer to the last event may still be surprising, for each state. */
  private final double[] answering = new double[Variables.STATES];

  /** A change of force that begins before this is part of the last event. */
  private double forcesAnswering;

  private double quietUntil;
  private boolean afterCommand;

  /** A fault that came while another alarm held it off, or that may be none. */
  private Optional<Alarm> heldBack = Optional.empty();

  /** Starts on a flight, whose first moments may be the answer to an event before the log. */
  void start(double now) {
    Arrays.fill(answering, now + Tuning.ANSWER_SECONDS);
    forcesAnswering = now + Tuning.ANSWER_SECONDS;
    quietUntil = now + Tuning.FIRST_SECONDS;
    afterCommand = true;
    heldBack = Optional.empty();
  }

  /**
   * The alarm for a change, unless it belongs to the event before.
   *
   * @param state that which moved the most
   * @param foreseen whether the model knows how the aircraft answers an event
   * @param onset when the change began
   */
  Optional<Alarm> judge(
      Alarm alarm, int state, boolean foreseen, double onset, double now, double step) {
    boolean command = alarm.cause().equals(Alarm.COMMAND);
    boolean fault = !command && !alarm.cause().equals(Alarm.UNKNOWN_CAUSE);
    // A force follows any event, and takes a while to show, so it is judged by its onset.
    boolean follows = !command && state <= Variables.BETA && onset < forcesAnswering;
    boolean quiet = now < quietUntil || (!foreseen && (follows || now < answering[state]));
    heldBack = command ? heldBack : Optional.empty();
    if (quiet && !(foreseen && command && !afterCommand)) {
      heldBack = fault && afterCommand ? Optional.of(alarm) : heldBack;
      return Optional.empty();
    }
    afterCommand = command;
    quietUntil = now + Math.max(Tuning.QUIET_SECONDS, 2.5 * step);
    answering[state] = now + Tuning.ANSWER_SECONDS;
    forcesAnswering = now + Tuning.ANSWER_SECONDS;
    return Optional.of(alarm);
  }

  /** Keeps a fault's alarm until the fault is confirmed, which it may never be. */
  void holdBack(Alarm alarm, double now) {
    heldBack = afterCommand || now >= quietUntil ? Optional.of(alarm) : Optional.empty();
  }

  /** The alarm that was held back, if its own part has proved to be damaged. */
  Optional<Alarm> release(double seconds, double now, Predicate<String> damaged) {
    Optional<Alarm> due =
        heldBack
            .filter(held -> damaged.test(held.cause()))
            .map(held -> new Alarm(seconds, held.moved(), held.cause()));
    if (due.isPresent()) {
      afterCommand = false;
      quietUntil = Math.max(quietUntil, now + Tuning.QUIET_SECONDS);
      heldBack = Optional.empty();
    }
    return due;
  }
}
