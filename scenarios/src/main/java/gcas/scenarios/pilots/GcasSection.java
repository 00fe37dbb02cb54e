package gcas.scenarios.pilots;

import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Gcas;
import gcas.scenarios.log.Signals;
import gcas.scenarios.sections.DurationSection;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.List;

/** Reads an autopilot of type {@code gcas}. */
final class GcasSection implements AutopilotSection {
  private static final Range GAINS = Range.between(0, 1000);

  private final Gcas.Mode start;
  private final Setting wait;
  private final Setting deck;
  private final Setting bankGain;
  private final Setting rollDamping;
  private final Setting levelBank;
  private final Setting levelRollRate;
  private final Setting pullNz;
  private final Setting pullTime;

  GcasSection(Section gcas) {
    Gcas.Settings usual = Gcas.Settings.BENCHMARK;
    start = gcas.choice("start", Gcas.Mode.class).orElse(Gcas.Mode.STANDBY);
    wait = gcas.number("wait", Dimension.TIME, DurationSection.TIMES, usual.waitSeconds());
    deck = gcas.number("deck", Dimension.LENGTH, Range.ANY, usual.deckFt());
    bankGain = gcas.number("bank_gain", Dimension.NONE, GAINS, usual.bankGain());
    rollDamping = gcas.number("roll_damping", Dimension.NONE, GAINS, usual.rollDamping());
    levelBank =
        gcas.number("level_bank", Dimension.ANGLE, Range.positiveUpTo(Math.PI), usual.levelBank());
    levelRollRate =
        gcas.number(
            "level_roll_rate", Dimension.ANGULAR_RATE, Range.POSITIVE, usual.levelRollRate());
    pullNz = gcas.number("pull_nz", Dimension.LOAD_FACTOR, Range.between(0, 20), usual.pullNz());
    pullTime = gcas.number("pull_time", Dimension.TIME, DurationSection.TIMES, usual.pullSeconds());
  }

  @Override
  public Gcas guidance(double[] values, FlightPlan.Builder plan) {
    return new Gcas(
        start,
        new Gcas.Settings(
            wait.in(values),
            deck.in(values),
            bankGain.in(values),
            rollDamping.in(values),
            levelBank.in(values),
            levelRollRate.in(values),
            pullNz.in(values),
            pullTime.in(values)));
  }

  @Override
  public List<String> modes() {
    return Signals.gcasModes();
  }
}
