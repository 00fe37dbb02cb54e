package gcas.autopilot.lanes;

import gcas.autopilot.loop.Carryover;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Controls;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one flight's surface commands from jumping when the gains change with the mode, and when
 * the inner loop takes over from direct commands. It sets the integrators to make up the
 * difference.
 */
public final class Handover {
  private final ClosedLoop loop;
  private final int lane;
  private final Function<String, InnerLoopGains> gainsByMode;
  private String mode;
  private InnerLoopGains gains;
  private boolean wasDirect;
  private boolean wasEverDirect;

  /** The gains of a mode that has just been entered. */
  private @Nullable InnerLoopGains due;

  /** The commands to carry on from, while a hand-over may be due. */
  private @Nullable Controls held;

  public Handover(
      ClosedLoop loop, int lane, Carryover start, Function<String, InnerLoopGains> gainsByMode) {
    this.loop = loop;
    this.lane = lane;
    this.gainsByMode = gainsByMode;
    mode = start.mode();
    gains = gainsByMode.apply(mode);
    held = start.direct().orElse(null);
    loop.loadGains(lane, gains);
  }

  /** Notes the direct commands that the flight arrived under, before a decision replaces them. */
  public void arrive() {
    if (wasDirect) {
      held = loop.travel.limit(loop.command.controls.get(lane));
    }
  }

  /** Notes the mode that a decision has chosen. */
  public void enter(String entered) {
    mode = entered;
    due = gainsByMode.apply(mode);
  }

  /**
   * Makes any hand-over, once an evaluation has shown what the decision commands. If it gives true,
   * it has changed the state, and the loop must be evaluated again.
   */
  public boolean settle(double[][] state) {
    wasDirect = loop.command.anyDirect() && loop.command.direct[lane] != 0;
    wasEverDirect |= wasDirect;
    if (due != null) {
      takeUp(due);
      due = null;
    }
    if (held == null) {
      return false;
    }
    if (!wasDirect) {
      loop.carryOnFrom(lane, held, gains, state);
    }
    held = null;
    return !wasDirect;
  }

  private void takeUp(InnerLoopGains next) {
    if (!Objects.equals(next, gains)) {
      held = held == null ? loop.commanded.get(lane) : held;
      gains = next;
      loop.loadGains(lane, gains);
    }
  }

  /** Before a decision: the commands that would be carried on from, were it to enter a mode. */
  public Optional<Controls> to(String next) {
    boolean otherGains = !Objects.equals(gainsByMode.apply(next), gains);
    return held == null && otherGains ? Optional.of(loop.commanded.get(lane)) : direct();
  }

  public boolean isDirect() {
    return wasDirect;
  }

  public boolean wasEverDirect() {
    return wasEverDirect;
  }

  public String mode() {
    return mode;
  }

  /** The direct commands that the flight arrived at this tick under, if it did. */
  public Optional<Controls> direct() {
    return Optional.ofNullable(held);
  }
}
