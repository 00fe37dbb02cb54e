package gcas.autopilot.pilots;

import static gcas.model.lanes.LaneMath.shortfall;
import static java.lang.Math.abs;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Measurement;
import gcas.autopilot.Signal;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.pilots.Gcas.Mode;
import gcas.model.Angles;
import gcas.model.lanes.StateLanes;

/** {@link Gcas} in every lane. */
final class GcasLanes implements LaneAutopilot {
  // The errors that a campaign might make in the switch conditions, at the moment of a switch.
  private static final double BANK_ERROR = 1.5e-4;
  private static final double ROLL_RATE_ERROR = 1.5e-3;
  private static final double NOSE_ERROR = 1e-4;
  private static final double DECK_ERROR_FT = 0.3;

  private static final double NEAR = Tick.NEAR_SWITCH_ERRORS;
  private static final double ALWAYS = 1e9;

  private final Gcas.Settings[] settings;
  private final Mode[] mode;
  private final int[] sinceTick;

  // The law of each lane's present mode, so that one expression serves all modes.
  private final double[] nz;
  private final double[] bankGain;
  private final double[] rollDamping;

  // What each lane's next switch waits for, each widened to what counts as near. A limit that the
  // mode ignores is always met. The nose must be up if its sign is 1, and down if it is -1.
  private final double[] nearBank;
  private final double[] nearRollRate;
  private final double[] noseSign;
  private final double[] nearDeck;
  private final double[] near;

  GcasLanes(int capacity) {
    nearBank = new double[capacity];
    nearRollRate = new double[capacity];
    noseSign = new double[capacity];
    nearDeck = new double[capacity];
    near = new double[capacity];
    settings = new Gcas.Settings[capacity];
    mode = new Mode[capacity];
    sinceTick = new int[capacity];
    nz = new double[capacity];
    bankGain = new double[capacity];
    rollDamping = new double[capacity];
  }

  @Override
  public void start(int lane, Guidance guidance) {
    Gcas gcas = (Gcas) guidance;
    settings[lane] = gcas.settings();
    enter(lane, gcas.start(), gcas.sinceTick());
  }

  @Override
  public boolean decide(int lane, Tick tick) {
    Mode next = next(mode[lane], tick.index() - sinceTick[lane], settings[lane], tick);
    if (next == mode[lane]) {
      return false;
    }
    enter(lane, next, tick.index());
    return true;
  }

  private static Mode next(Mode mode, int ticksInMode, Gcas.Settings set, Tick tick) {
    Measurement now = tick.measurement();
    return switch (mode) {
      case WAITING -> ticksInMode >= Ticks.from(set.waitSeconds()) ? Mode.ROLL : mode;
      case ROLL -> tick.holds(wingsLevel(now, set)) ? Mode.PULL : mode;
      case PULL ->
          ticksInMode >= Ticks.from(set.pullSeconds()) && tick.holds(noseUp(now))
              ? Mode.STANDBY
              : mode;
      case STANDBY -> belowDeckAndSinking(tick, set) ? Mode.ROLL : mode;
    };
  }

  private static double wingsLevel(Measurement now, Gcas.Settings set) {
    double bank = Math.abs(Angles.wrap(now.smoothed(Signal.PHI)));
    double rollRate = Math.abs(now.smoothed(Signal.P));
    return Math.min(
        (set.levelBank() - bank) * (1 / BANK_ERROR),
        (set.levelRollRate() - rollRate) * (1 / ROLL_RATE_ERROR));
  }

  private static double noseUp(Measurement now) {
    return Angles.wrap(now.smoothed(Signal.THETA) - now.smoothed(Signal.ALPHA)) * (1 / NOSE_ERROR);
  }

  private static boolean belowDeckAndSinking(Tick tick, Gcas.Settings set) {
    double belowDeck =
        (set.deckFt() - tick.measurement().smoothed(Signal.ALT)) * (1 / DECK_ERROR_FT);
    // A nose exactly on the horizon is not up.
    return belowDeck > -1
        && tick.holds(Math.min(belowDeck, Math.nextUp(-noseUp(tick.measurement()))));
  }

  private void enter(int lane, Mode entered, int tick) {
    Gcas.Settings set = settings[lane];
    mode[lane] = entered;
    sinceTick[lane] = tick;
    nz[lane] = entered == Mode.PULL ? set.pullNz() : 0;
    bankGain[lane] = entered == Mode.ROLL ? set.bankGain() : 0;
    rollDamping[lane] = entered == Mode.ROLL ? set.rollDamping() : 0;
    nearBank[lane] = entered == Mode.ROLL ? set.levelBank() + NEAR * BANK_ERROR : ALWAYS;
    nearRollRate[lane] =
        entered == Mode.ROLL ? set.levelRollRate() + NEAR * ROLL_RATE_ERROR : ALWAYS;
    noseSign[lane] = entered == Mode.PULL ? 1 : entered == Mode.STANDBY ? -1 : 0;
    nearDeck[lane] = entered == Mode.STANDBY ? set.deckFt() + NEAR * DECK_ERROR_FT : ALWAYS;
  }

  /** A switch needs all its conditions, so it is far off if any one was far off all the way. */
  @Override
  public void flagNearSwitch(int lanes, StateLanes before, StateLanes after, double[] flags) {
    for (int i = 0; i < lanes; i++) {
      double bank = after.phi[i];
      near[i] = shortfall(abs(Angles.wrap(bank)) - abs(bank - before.phi[i]) - nearBank[i]);
    }
    for (int i = 0; i < lanes; i++) {
      double rate = after.p[i];
      near[i] *= shortfall(abs(rate) - abs(rate - before.p[i]) - nearRollRate[i]);
    }
    for (int i = 0; i < lanes; i++) {
      double nose = after.theta[i] - after.alpha[i];
      double swing = abs(nose - before.theta[i] + before.alpha[i]);
      near[i] *= shortfall(-noseSign[i] * Angles.wrap(nose) - swing - NEAR * NOSE_ERROR);
    }
    for (int i = 0; i < lanes; i++) {
      double alt = after.alt[i];
      flags[i] += near[i] * shortfall(alt - abs(alt - before.alt[i]) - nearDeck[i]);
    }
  }

  @Override
  public void reference(int lanes, Situation now, CommandLanes command) {
    double[] phi = now.state().phi;
    double[] p = now.state().p;
    System.arraycopy(nz, 0, command.nz, 0, lanes);
    for (int i = 0; i < lanes; i++) {
      command.ps[i] = -bankGain[i] * Angles.wrap(phi[i]) - rollDamping[i] * p[i];
    }
  }

  @Override
  public int longestStride() {
    return LONGEST_STRIDE;
  }

  @Override
  public String mode(int lane) {
    return mode[lane].label();
  }

  @Override
  public Guidance continuation(int lane) {
    return new Gcas(mode[lane], sinceTick[lane], settings[lane]);
  }
}
