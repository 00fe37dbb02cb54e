package gcas.autopilot.flight;

import gcas.autopilot.loop.ClosedLoop;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Controls;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one flight's surface commands from jumping when the gains change with the mode, and when
 * the inner loop takes over from direct commands. It sets the integrators to make up the
 * difference.
 */
final class Handover {
  private final ClosedLoop loop;
  private final int lane;
  private final FlightPlan plan;
  private String mode;
  private InnerLoopGains gains;
  private boolean wasDirect;
  private boolean wasEverDirect;

  /** The gains of a mode that has just been entered. */
  private @Nullable InnerLoopGains due;

  /** The commands to carry on from, while a hand-over may be due. */
  private @Nullable Controls held;

  Handover(ClosedLoop loop, int lane, FlightPlan plan) {
    this.loop = loop;
    this.lane = lane;
    this.plan = plan;
    mode = plan.carryover().mode();
    gains = plan.gainsIn(mode);
    held = plan.carryover().direct().orElse(null);
    loop.loadGains(lane, gains);
  }

  /** Notes the direct commands that the flight arrived under, before a decision replaces them. */
  void arrive() {
    if (wasDirect) {
      held = plan.aircraft().airframe().travel().limit(loop.command.controls.get(lane));
    }
  }

  /** Notes the mode that a decision has chosen. */
  void enter(String entered) {
    mode = entered;
    due = plan.modeGains().isEmpty() ? null : plan.gainsIn(mode);
  }

  /**
   * Makes any hand-over, once an evaluation has shown what the decision commands. If it gives true,
   * it has changed the state, and the loop must be evaluated again.
   */
  boolean settle(double[][] state) {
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
    if (!next.equals(gains)) {
      held = held == null ? loop.commanded.get(lane) : held;
      gains = next;
      loop.loadGains(lane, gains);
    }
  }

  /** Before a decision: the commands that would be carried on from, were it to enter a mode. */
  Optional<Controls> to(String next) {
    boolean otherGains = !plan.modeGains().isEmpty() && !plan.gainsIn(next).equals(gains);
    return held == null && otherGains ? Optional.of(loop.commanded.get(lane)) : direct();
  }

  boolean isDirect() {
    return wasDirect;
  }

  boolean wasEverDirect() {
    return wasEverDirect;
  }

  String mode() {
    return mode;
  }

  /** The direct commands that the flight arrived at this tick under, if it did. */
  Optional<Controls> direct() {
    return Optional.ofNullable(held);
  }
}
