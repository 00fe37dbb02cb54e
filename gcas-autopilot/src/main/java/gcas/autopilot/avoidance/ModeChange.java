package gcas.autopilot.avoidance;

import gcas.autopilot.Note;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import java.util.List;

/**
 * {@link AutoGcas} went from one mode to another or, in a recovery, from one escape to another.
 *
 * @param escape the one that it flies from now on, if it recovers
 * @param descent the measured rate of descent through the air, ft/s
 * @param escapes on taking up an escape, some of those predicted before; the last is the one taken
 */
public record ModeChange(
    int tick, Mode from, Mode to, EscapeKind escape, double descent, List<EscapePath> escapes)
    implements Note {

  /** Whether it took the aircraft from the pilot. */
  public boolean isTrigger() {
    return from == Mode.STANDBY;
  }
}
