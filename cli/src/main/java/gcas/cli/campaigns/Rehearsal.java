package gcas.cli.campaigns;

import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.pilots.Gcas;
import gcas.model.State;
import java.util.Collections;
import java.util.Set;

/**
 * Flies a moment of a dive in every lane, and throws the result away. It gives the JIT the lanes'
 * loops to compile on an idle core, while a large batch is still reading its options and scenario.
 */
public final class Rehearsal {
  private static final State DIVE = State.of(540, 0.04, 0, 1, -0.5, 0, 0, 0, 0, 0, 0, 4000, 9);
  private static final double SECONDS = 1.5;

  private Rehearsal() {}

  /** Starts it in the background, if the launcher has asked for it. */
  public static void startIfAsked() {
    if (Boolean.getBoolean("gcas.rehearse")) {
      Thread thread = new Thread(Rehearsal::fly, "gcas-rehearsal");
      thread.setDaemon(true);
      // Whatever stops it, such as a lack of memory, the batch will meet and report.
      thread.setUncaughtExceptionHandler((stopped, cause) -> {});
      thread.start();
    }
  }

  private static void fly() {
    FlightPlan plan =
        FlightPlan.builder(DIVE, Gcas.startingIn(Gcas.Mode.ROLL)).untilSeconds(SECONDS).build();
    int lanes = LaneSimulator.BEST_CAPACITY;
    new LaneSimulator(Set.of(), lanes).flyOnce(Collections.nCopies(lanes, plan));
  }
}
