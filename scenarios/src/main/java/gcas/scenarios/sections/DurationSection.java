package gcas.scenarios.sections;

import gcas.autopilot.flight.FlightPlan;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;

/** Reads {@code duration}. */
public final class DurationSection implements PlanPart {
  /** Ten hours: a flight is held in memory, and this is a little over a million rows. */
  private static final double LONGEST_SECONDS = 36_000;

  /** Any time or length of time within a flight. */
  public static final Range TIMES = Range.between(0, LONGEST_SECONDS);

  private final Setting duration;

  public DurationSection(Section root) {
    duration = root.number("duration", Dimension.TIME, Range.positiveUpTo(LONGEST_SECONDS), 15);
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    plan.untilSeconds(duration.in(values));
  }
}
