package gcas.proof.flights;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Gcas;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The settings that a proof may vary. Each is named as its path in a scenario. */
public enum Parameter {
  INITIAL_VT,
  INITIAL_ALPHA,
  INITIAL_BETA,
  INITIAL_PHI,
  INITIAL_THETA,
  INITIAL_PSI,
  INITIAL_P,
  INITIAL_Q,
  INITIAL_R,
  INITIAL_PN,
  INITIAL_PE,
  INITIAL_ALT,
  INITIAL_POW,
  INITIAL_INT_NZ,
  INITIAL_INT_PS,
  INITIAL_INT_NYR,
  AIRCRAFT_GRAVITY,
  AIRCRAFT_WEIGHT,
  AIRCRAFT_XCG,
  AIRCRAFT_SCALE_CX,
  AIRCRAFT_SCALE_CY,
  AIRCRAFT_SCALE_CZ,
  AIRCRAFT_SCALE_CL,
  AIRCRAFT_SCALE_CM,
  AIRCRAFT_SCALE_CN,
  AUTOPILOT_WAIT,
  AUTOPILOT_DECK,
  AUTOPILOT_BANK_GAIN,
  AUTOPILOT_ROLL_DAMPING,
  AUTOPILOT_LEVEL_BANK,
  AUTOPILOT_LEVEL_ROLL_RATE,
  AUTOPILOT_PULL_NZ,
  AUTOPILOT_PULL_TIME,
  GROUND_ELEVATION;

  /** Such as {@code initial.alt}. */
  public String path() {
    return name().toLowerCase(Locale.ROOT).replaceFirst("_", ".");
  }

  public static Optional<Parameter> at(String path) {
    return Arrays.stream(values()).filter(each -> each.path().equals(path)).findFirst();
  }

  static Parameter initial(Signal state) {
    return valueOf("INITIAL_" + state.name());
  }

  /** Its value in a plan that flies {@link Gcas} over flat ground. */
  double in(FlightPlan plan) {
    Gcas.Settings gcas = ((Gcas) plan.guidance()).settings();
    return switch (this) {
      case AIRCRAFT_GRAVITY -> plan.aircraft().gravity();
      case AIRCRAFT_WEIGHT -> plan.aircraft().airframe().weightLb();
      case AIRCRAFT_XCG -> plan.aircraft().xcg();
      case AIRCRAFT_SCALE_CX -> plan.aircraft().scales().cx();
      case AIRCRAFT_SCALE_CY -> plan.aircraft().scales().cy();
      case AIRCRAFT_SCALE_CZ -> plan.aircraft().scales().cz();
      case AIRCRAFT_SCALE_CL -> plan.aircraft().scales().cl();
      case AIRCRAFT_SCALE_CM -> plan.aircraft().scales().cm();
      case AIRCRAFT_SCALE_CN -> plan.aircraft().scales().cn();
      case AUTOPILOT_WAIT -> gcas.waitSeconds();
      case AUTOPILOT_DECK -> gcas.deckFt();
      case AUTOPILOT_BANK_GAIN -> gcas.bankGain();
      case AUTOPILOT_ROLL_DAMPING -> gcas.rollDamping();
      case AUTOPILOT_LEVEL_BANK -> gcas.levelBank();
      case AUTOPILOT_LEVEL_ROLL_RATE -> gcas.levelRollRate();
      case AUTOPILOT_PULL_NZ -> gcas.pullNz();
      case AUTOPILOT_PULL_TIME -> gcas.pullSeconds();
      case GROUND_ELEVATION -> plan.ground().elevation(0, 0);
      default -> plan.initial().toArray()[Signal.valueOf(name().substring(8)).ordinal()];
    };
  }
}
