package gcas.autopilot.flight;

import gcas.autopilot.Note;
import gcas.autopilot.Tick;

/**
 * The rest of a flight from a tick that its autopilot {@linkplain Tick#bookmark marked}, as {@link
 * Simulator#continuation} would give it.
 */
public record Bookmark(FlightPlan rest) implements Note {}
