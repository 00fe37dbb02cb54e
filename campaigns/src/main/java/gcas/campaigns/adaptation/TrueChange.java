package gcas.campaigns.adaptation;

import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Sensors;
import gcas.model.Fault;
import gcas.model.Surface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * A switch or a fault in a flight, of which no monitor is told.
 *
 * @param kind such as "roll to pull" or "elevator_loss"
 * @param row where it happened
 * @param firstRow the first that can show it
 */
record TrueChange(String kind, boolean isFault, int row, int firstRow) {
  private static final int ROWS_TO_FIND_SWITCH = 2;

  /** Those within the first rows of a flight, in order. */
  static List<TrueChange> allIn(Flight flight, int rows) {
    List<TrueChange> changes = new ArrayList<>();
    String mode = flight.mode(0);
    for (Flight.Switch next : flight.switches()) {
      changes.add(new TrueChange(mode + " to " + next.mode(), false, next.row(), next.row() + 1));
      mode = next.mode();
    }
    for (Fault fault : flight.plan().faults()) {
      int row = Ticks.from(fault.atSeconds());
      changes.add(new TrueChange(kind(fault), true, row, row + 1));
    }
    for (Sensors.Bias bias : flight.plan().sensors().biases()) {
      int row = Ticks.from(bias.atSeconds());
      changes.add(new TrueChange("sensor_bias in " + bias.state().label(), true, row, row));
    }
    return changes.stream()
        .filter(change -> change.row < rows)
        .sorted(Comparator.comparingInt(TrueChange::row))
        .toList();
  }

  /** The last row in which an alarm finds it. */
  int lastRow() {
    return row + (isFault ? Ticks.PER_SECOND : ROWS_TO_FIND_SWITCH);
  }

  private static String kind(Fault fault) {
    if (fault instanceof Fault.SurfaceLoss loss) {
      return label(loss.surface()) + "_loss";
    }
    if (fault instanceof Fault.StuckSurface stuck) {
      return label(stuck.surface()) + "_stuck";
    }
    return fault instanceof Fault.ThrustLoss ? "thrust_loss" : "cg_shift";
  }

  private static String label(Surface surface) {
    return surface.name().toLowerCase(Locale.ROOT);
  }
}
