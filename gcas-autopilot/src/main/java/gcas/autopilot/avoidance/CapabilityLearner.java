package gcas.autopilot.avoidance;

import gcas.autopilot.Health;
import gcas.autopilot.Signal;
import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Controls;
import gcas.model.Fault;
import gcas.model.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Learns the {@link Capability} of one aircraft. The weight, the effect of the ailerons and a stuck
 * surface each show plainly in one equation, and are read from that. The elevator, the centre of
 * gravity and the thrust are hard to tell from one another and from the wind, and are taken from
 * the monitor.
 */
final class CapabilityLearner {
  private static final int SAMPLE_TICKS = 6;

  /** After so many, the aircraft is weighed only once a second while the pilot flies. */
  private static final int FIRST_WEIGHINGS = 4;

  /** A share is counted on only down to so many standard deviations under its estimate. */
  private static final double DEVIATIONS = 2;

  /** A figure is taken up afresh when it has changed by this share, so that predictions last. */
  private static final double STEP = 0.04;

  /** The error that a campaign might make in such a share. */
  private static final double SHARE_ERROR = 1e-4;

  // The weight is averaged over 20 samples, and the effect of the ailerons over a second of
  // rolling.
  private static final double WEIGHT_KEPT = 0.95;
  private static final double AILERON_KEPT = 0.8;

  private static final double HEAVIEST = 3;

  /** With less aileron, the rolling says more of the sideslip and its sensor than of them. */
  private static final double TELLING_AILERON_DEG = 5;

  /** That of a rate of change of the roll rate that is taken over two ticks, in rad/s². */
  private static final double ROLLING_NOISE = 0.1;

  /** Sound ailerons seem to have at least this share, within the errors of the tables. */
  private static final double SOUND_AILERON = 0.85;

  /** A surface that stands still this far from its command is stuck. */
  private static final double STUCK_GAP_DEG = 3;

  /** Of the elevator, the ailerons and the thrust, under a fault that nothing explains. */
  private static final double UNEXPLAINED_SHARE = 0.5;

  /** What it has learned so far. */
  record Lessons(Ratio weight, Ratio aileron, Capability capability) {
    static final Lessons NONE = new Lessons(Ratio.UNKNOWN, Ratio.UNKNOWN, Capability.DESIGN);
  }

  private final NominalAircraft model;
  private final Briefing briefing;
  private Lessons lessons;
  private @Nullable Snapshot earlier;
  private @Nullable Snapshot last;

  CapabilityLearner(NominalAircraft model, Briefing briefing, Lessons lessons) {
    this.model = model;
    this.briefing = briefing;
    this.lessons = lessons;
  }

  Lessons lessons() {
    return lessons;
  }

  Capability capability() {
    return lessons.capability;
  }

  /**
   * Call it at every tick.
   *
   * @param pulling whether it is in a recovery, where the weight shows best and matters most
   */
  void observe(Tick tick, Snapshot now, boolean pulling) {
    if (tick.index() % SAMPLE_TICKS == 2 && earlier != null && last != null) {
      boolean weighs =
          pulling
              || lessons.weight.pairs() < FIRST_WEIGHINGS
              || tick.index() % Ticks.PER_SECOND == 2;
      learn(tick, weighs, earlier, last, now);
    }
    earlier = last;
    last = now;
  }

  /** Sets what the aircraft did at a tick against what the design would have done. */
  private void learn(Tick tick, boolean weighs, Snapshot before, Snapshot at, Snapshot after) {
    Capability known = lessons.capability;
    Health health = tick.health();
    Controls u = at.controls();
    double swing = Math.abs(after.controls().aileronDeg() - before.controls().aileronDeg());
    boolean rolls = Math.abs(u.aileronDeg()) > Math.max(TELLING_AILERON_DEG, 3 * swing);
    if (!weighs && !rolls && !health.faultSuspected()) {
      return;
    }
    double elevator = health.elevatorShare() * u.elevatorDeg();
    NominalAircraft.Response design =
        model.respond(at, new Controls(u.throttle(), elevator, u.aileronDeg(), u.rudderDeg()));
    Ratio weight = lessons.weight;
    if (weighs) {
      double load = model.load(at.nz(), rate(Signal.Q, before, after));
      weight = weight.with(load, design.load(), WEIGHT_KEPT);
    }
    Ratio aileron = lessons.aileron;
    if (rolls) {
      double without =
          model.respond(at, new Controls(u.throttle(), elevator, 0, u.rudderDeg())).rolling();
      double rolling = rate(Signal.P, before, after);
      aileron = aileron.with(design.rolling() - without, rolling - without, AILERON_KEPT);
    }
    double heavy = Math.min(Math.max(weight.given(known.weight()), 1), HEAVIEST);
    Capability own =
        new Capability(heavy, 1, shareOf(aileron), 1, 0, stuck(tick, before, after, known));
    lessons = new Lessons(weight, aileron, steadied(tick, known, withMonitor(own, health)));
  }

  private static double rate(Signal state, Snapshot before, Snapshot after) {
    return (after.read(state) - before.read(state)) / (2 * Ticks.LENGTH_SECONDS);
  }

  private static double shareOf(Ratio aileron) {
    if (!(aileron.xx() > 0)) {
      return 1;
    }
    double share = aileron.xy() / aileron.xx();
    double deviation = aileron.deviation(ROLLING_NOISE);
    return share + DEVIATIONS * deviation < SOUND_AILERON ? atLeast(share, deviation) : 1;
  }

  private static double atLeast(double share, double deviation) {
    return share < 1 ? Math.max(share - DEVIATIONS * deviation, 0) : 1;
  }

  private static Capability withMonitor(Capability own, Health health) {
    if (!health.faultSuspected()) {
      return own;
    }
    double elevator = atLeast(health.elevatorShare(), health.deviations().elevator());
    double aileron = atLeast(health.aileronShare(), health.deviations().aileron());
    double thrust = atLeast(health.thrustShare(), health.deviations().thrust());
    boolean explained =
        Math.min(Math.min(elevator, thrust), Math.min(aileron, own.aileron())) < 1
            || health.cgShift() != 0
            || own.weight() > 1 + STEP
            || !own.stuck().isEmpty();
    double most = explained ? 1 : UNEXPLAINED_SHARE;
    return new Capability(
        own.weight(),
        Math.min(elevator, most),
        own.aileron() < 1 ? own.aileron() : Math.min(aileron, most),
        Math.min(thrust, most),
        health.cgShift(),
        own.stuck());
  }

  /** Keeps each known figure that the latest is near. */
  private static Capability steadied(Tick tick, Capability known, Capability latest) {
    return new Capability(
        steadied(tick, known.weight(), latest.weight()),
        steadied(tick, known.elevator(), latest.elevator()),
        steadied(tick, known.aileron(), latest.aileron()),
        steadied(tick, known.thrust(), latest.thrust()),
        Math.abs(latest.cgShift() - known.cgShift()) > 0.002 ? latest.cgShift() : known.cgShift(),
        latest.stuck());
  }

  private static double steadied(Tick tick, double known, double latest) {
    return latest != known && tick.holds((Math.abs(latest - known) - STEP * known) / SHARE_ERROR)
        ? latest
        : known;
  }

  /** The surfaces that have not moved at all, though the inner loop wants them elsewhere. */
  private List<Fault.StuckSurface> stuck(
      Tick tick, Snapshot before, Snapshot now, Capability known) {
    List<Fault.StuckSurface> stuck = new ArrayList<>(0);
    for (Surface surface : Surface.values()) {
      double degrees = now.controls().of(surface);
      if (degrees == before.controls().of(surface)) {
        Fault.StuckSurface there = new Fault.StuckSurface(0, surface, OptionalDouble.of(degrees));
        if (known.stuck().contains(there) || isWantedElsewhere(tick, surface, now)) {
          stuck.add(there);
        }
      }
    }
    return stuck;
  }

  /** What other gains or direct commands want is not known. */
  private boolean isWantedElsewhere(Tick tick, Surface surface, Snapshot now) {
    if (tick.handoverTo(Mode.RECOVER.label()).isPresent()) {
      return false;
    }
    InnerLoopGains gains = Mode.RECOVER.gains(briefing);
    Controls wanted =
        briefing.nominal().airframe().travel().limit(gains.commands(now.controls(), now.loop()));
    return Math.abs(wanted.of(surface) - now.controls().of(surface)) > STUCK_GAP_DEG;
  }
}
