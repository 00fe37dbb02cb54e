package gcas.autopilot.flight;

import gcas.autopilot.Guidance;
import gcas.autopilot.Observer;
import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.loop.Carryover;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.Layout;
import gcas.autopilot.loop.LoopState;
import gcas.autopilot.policy.WiredPolicy;
import gcas.model.Actuators;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.Draws;
import gcas.model.Fault;
import gcas.model.Ground;
import gcas.model.State;
import gcas.model.air.Turbulence;
import gcas.model.air.Wind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides one flight. Make one with {@link #builder}.
 *
 * @param startTick the tick of the first row; not 0 in a flight that carries on from another
 * @param endTick the tick of the last row, unless the flight ends early
 * @param ignoresGround whether to fly on after ground contact, which is the outcome all the same
 * @param observer makes the flight's observer
 * @param modeGains gains that replace the main ones in some modes, all but their trim throttle
 * @param actuators empty if the surfaces follow their commands at once
 * @param endsWhenDone whether the autopilot may end the flight; with traffic it never does
 * @param traffic the other aircraft, whose plans start at the same tick and have no traffic
 * @param innerPolicy a policy that sets controls in place of the gains
 */
public record FlightPlan(
    Aircraft aircraft,
    InnerLoopGains gains,
    Guidance guidance,
    LoopState initial,
    int startTick,
    int endTick,
    Ground ground,
    boolean ignoresGround,
    List<Fault> faults,
    Sensors sensors,
    Draws draws,
    Supplier<? extends Observer> observer,
    Map<String, InnerLoopGains> modeGains,
    Optional<Actuators> actuators,
    Wind wind,
    Turbulence turbulence,
    Carryover carryover,
    boolean endsWhenDone,
    List<Traffic> traffic,
    Optional<WiredPolicy> innerPolicy) {

  public FlightPlan {
    if (startTick < 0 || endTick < startTick) {
      throw new IllegalArgumentException("cannot fly from tick " + startTick + " to " + endTick);
    }
    if (startTick == 0 && aircraft.model() != AeroModel.AEROBENCH) {
      State usual = initial.aircraft().withUsualAngles();
      initial = new LoopState(usual, initial.intNz(), initial.intPs(), initial.intNyr());
    }
    faults = List.copyOf(faults);
    traffic = List.copyOf(traffic);
    modeGains = Map.copyOf(modeGains);
  }

  /** The gains that fly a mode. The throttle has no integrator, so its trim never changes. */
  public InnerLoopGains gainsIn(String mode) {
    InnerLoopGains own = modeGains.get(mode);
    return own == null ? gains : own.withTrimThrottle(gains.trimThrottle());
  }

  /** Whether a signal says anything in this flight that the others do not. */
  public boolean shows(Signal signal) {
    return switch (signal) {
      case ELEVATOR_CMD, AILERON_CMD, RUDDER_CMD -> actuators.isPresent();
      case WIND_N, WIND_E, WIND_UP -> !wind.isCalm() || turbulence.isOn();
      default -> true;
    };
  }

  /** The controls of the trim that the flight starts in, or else of the inner loop's. */
  public Controls trimControls() {
    return carryover
        .surfaces()
        .orElseGet(() -> new Controls(gains.trimThrottle(), gains.trimElevatorDeg(), 0, 0));
  }

  /** The benchmark as published takes its angles as they are written, and lets them run on. */
  boolean keepsUsualAngles() {
    return aircraft.model() != AeroModel.AEROBENCH;
  }

  Layout layout() {
    return new Layout(actuators.isPresent(), turbulence.isOn() || wind.gust().isOn());
  }

  /** By default 15 s of the nominal aircraft, with perfect sensors, over ground at sea level. */
  public static Builder builder(State initial, Guidance guidance) {
    return new Builder(LoopState.of(initial), guidance);
  }

  public Builder toBuilder() {
    return new Builder(initial, guidance)
        .aircraft(aircraft)
        .gains(Objects.equals(gains, InnerLoopGains.usual(actuators.isPresent())) ? null : gains)
        .modeGains(modeGains)
        .actuators(actuators.orElse(null))
        .wind(wind)
        .turbulence(turbulence)
        .carryover(carryover)
        .endsWhenDone(endsWhenDone)
        .traffic(traffic)
        .innerPolicy(innerPolicy.orElse(null))
        .startTick(startTick)
        .endTick(endTick)
        .ground(ground)
        .ignoresGround(ignoresGround)
        .faults(faults)
        .sensors(sensors)
        .draws(draws)
        .observer(observer);
  }

  /** Collects the parts of a plan; see {@link FlightPlan} for their meaning. */
  public static final class Builder {
    private Aircraft aircraft = Aircraft.nominal(AeroModel.STEVENS);
    private @Nullable InnerLoopGains gains;
    private Map<String, InnerLoopGains> modeGains = Map.of();
    private @Nullable Actuators actuators;
    private Wind wind = Wind.CALM;
    private Turbulence turbulence = Turbulence.NONE;
    private Carryover carryover = Carryover.NONE;
    private boolean endsWhenDone = true;
    private List<Traffic> traffic = List.of();
    private @Nullable WiredPolicy innerPolicy;
    private Guidance guidance;
    private LoopState initial;
    private int startTick;
    private int endTick = 15 * Ticks.PER_SECOND;
    private Ground ground = Ground.SEA_LEVEL;
    private boolean ignoresGround;
    private List<Fault> faults = List.of();
    private Sensors sensors = Sensors.PERFECT;
    private Draws draws = new Draws(0, 0);
    private Supplier<? extends Observer> observer = () -> Observer.NONE;

    private Builder(LoopState initial, Guidance guidance) {
      this.initial = initial;
      this.guidance = guidance;
    }

    public Builder aircraft(Aircraft aircraft) {
      this.aircraft = aircraft;
      return this;
    }

    public Builder modeGains(Map<String, InnerLoopGains> modeGains) {
      this.modeGains = modeGains;
      return this;
    }

    /** Null for none. */
    public Builder actuators(@Nullable Actuators actuators) {
      this.actuators = actuators;
      return this;
    }

    public Builder wind(Wind wind) {
      this.wind = wind;
      return this;
    }

    public Builder turbulence(Turbulence turbulence) {
      this.turbulence = turbulence;
      return this;
    }

    public Builder carryover(Carryover carryover) {
      this.carryover = carryover;
      return this;
    }

    /** Null for the {@linkplain InnerLoopGains#usual usual} ones, which suit the actuators. */
    public Builder gains(@Nullable InnerLoopGains gains) {
      this.gains = gains;
      return this;
    }

    public Builder guidance(Guidance guidance) {
      this.guidance = guidance;
      return this;
    }

    public Builder initial(LoopState initial) {
      this.initial = initial;
      return this;
    }

    public Builder startTick(int startTick) {
      this.startTick = startTick;
      return this;
    }

    public Builder endTick(int endTick) {
      this.endTick = endTick;
      return this;
    }

    public Builder ground(Ground ground) {
      this.ground = ground;
      return this;
    }

    public Builder ignoresGround(boolean ignoresGround) {
      this.ignoresGround = ignoresGround;
      return this;
    }

    public Builder faults(List<Fault> faults) {
      this.faults = faults;
      return this;
    }

    public Builder sensors(Sensors sensors) {
      this.sensors = sensors;
      return this;
    }

    public Builder draws(Draws draws) {
      this.draws = draws;
      return this;
    }

    public Builder observer(Supplier<? extends Observer> observer) {
      this.observer = observer;
      return this;
    }

    public Builder endsWhenDone(boolean endsWhenDone) {
      this.endsWhenDone = endsWhenDone;
      return this;
    }

    public Builder traffic(List<Traffic> traffic) {
      this.traffic = traffic;
      return this;
    }

    /** Null for none. */
    public Builder innerPolicy(@Nullable WiredPolicy innerPolicy) {
      this.innerPolicy = innerPolicy;
      return this;
    }

    /** Ends the flight at the first tick from this time on. */
    public Builder untilSeconds(double seconds) {
      return endTick(Ticks.from(seconds));
    }

    public FlightPlan build() {
      return new FlightPlan(
          aircraft,
          gains == null ? InnerLoopGains.usual(actuators != null) : gains,
          guidance,
          initial,
          startTick,
          endTick,
          ground,
          ignoresGround,
          faults,
          sensors,
          draws,
          observer,
          modeGains,
          Optional.ofNullable(actuators),
          wind,
          turbulence,
          carryover,
          endsWhenDone,
          traffic,
          Optional.ofNullable(innerPolicy));
    }
  }
}
