package gcas.scenarios.sections;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.loop.LoopState;
import gcas.scenarios.log.Signals;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.List;

/** Reads {@code initial}, the state at time 0. */
public final class InitialSection implements PlanPart {
  static final String TRIM = "trim";
  public static final Range AIRSPEEDS = Range.positiveUpTo(5000);
  public static final Range POSITIONS = Range.within(1e8);
  public static final Range ALTITUDES = Range.between(-10_000, 100_000);

  private static final double TEN_TURNS = Math.toRadians(3600);

  private final List<Setting> states;

  private InitialSection(Section initial) {
    states = Signal.STATES.stream().map(state -> register(initial, state)).toList();
  }

  public static PlanPart read(Section initial, Mentions mentions) {
    Section trim = initial.section(TRIM);
    return trim.isOn(mentions.any("initial", TRIM), "level", "none")
        ? new TrimmedStart(initial, trim)
        : new InitialSection(initial);
  }

  static Setting optional(Section initial, Signal state) {
    return initial.optional(state.label(), Signals.of(state).dimension(), range(state));
  }

  private static Setting register(Section initial, Signal state) {
    Dimension dimension = Signals.of(state).dimension();
    return state == Signal.VT
        ? initial.required(state.label(), dimension, range(state))
        : initial.number(state.label(), dimension, range(state), 0);
  }

  /** Far wider than the data, so that only what the equations cannot take is refused. */
  private static Range range(Signal state) {
    return switch (state) {
      case VT -> AIRSPEEDS;
      case ALPHA, BETA -> Range.within(Math.PI / 2);
      case PHI, THETA, PSI, P, Q, R -> Range.within(TEN_TURNS);
      case PN, PE -> POSITIONS;
      case ALT -> ALTITUDES;
      case POW -> Range.between(0, 100);
      default -> Range.within(1000);
    };
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    plan.initial(LoopState.of(Setting.each(states, values)));
  }
}
