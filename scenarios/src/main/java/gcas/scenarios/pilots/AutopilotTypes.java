package gcas.scenarios.pilots;

import gcas.autopilot.Guidance;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Gcas;
import gcas.autopilot.pilots.Hold;
import gcas.scenarios.log.Signals;
import gcas.scenarios.sections.DurationSection;
import gcas.scenarios.sections.InitialSection;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The types of autopilot that a scenario can name. A new one takes three files: the autopilot, as
 * in {@link Hold}; a line and a reader here; and its keys in the schema.
 */
final class AutopilotTypes {
  private static final Map<String, BiFunction<Section, CodeLoader, AutopilotSection>> READERS =
      new LinkedHashMap<>();

  static {
    READERS.put("gcas", (keys, code) -> gcas(keys));
    READERS.put("auto-gcas", (keys, code) -> new AutoGcasSection(keys));
    READERS.put("waypoints", (keys, code) -> new WaypointsSection(keys));
    READERS.put("altitude-hold", (keys, code) -> altitudeHold(keys));
    READERS.put("speed-hold", (keys, code) -> speedHold(keys));
    READERS.put("script", (keys, code) -> new ScriptSection(keys));
    READERS.put("outside", (keys, code) -> new OutsideSection());
    READERS.put(PolicySection.NETWORK, PolicySection::new);
    READERS.put(PolicySection.SUPPLIED, PolicySection::new);
    READERS.put("custom", OwnAutopilotSection::new);
  }

  private AutopilotTypes() {}

  static AutopilotSection read(Section keys, CodeLoader code) {
    boolean own = keys.has(OwnAutopilotSection.CLASS) || keys.has(OwnAutopilotSection.JAR);
    String type =
        keys.word(Section.TYPE, List.copyOf(READERS.keySet())).orElse(own ? "custom" : "gcas");
    return Objects.requireNonNull(READERS.get(type)).apply(keys, code);
  }

  /** An autopilot that is made from the values of its settings alone. */
  private record Plain(List<String> modes, Function<double[], Guidance> make)
      implements AutopilotSection {
    @Override
    public Guidance guidance(double[] values, FlightPlan.Builder plan) {
      return make.apply(values);
    }
  }

  private static Plain altitudeHold(Section keys) {
    Setting alt = keys.required("alt", Dimension.LENGTH, InitialSection.ALTITUDES);
    Setting vt = keys.number("vt", Dimension.SPEED, InitialSection.AIRSPEEDS, Hold.CRUISE_VT);
    return new Plain(
        List.of(Hold.ALTITUDE_MODE), values -> Hold.altitude(alt.in(values), vt.in(values)));
  }

  private static Plain speedHold(Section keys) {
    Setting vt = keys.required("vt", Dimension.SPEED, InitialSection.AIRSPEEDS);
    Setting gain = keys.number("gain", Dimension.NONE, Range.positiveUpTo(10), Hold.SPEED_GAIN);
    return new Plain(
        List.of(Hold.SPEED_MODE), values -> Hold.speed(vt.in(values), gain.in(values)));
  }

  private static Plain gcas(Section keys) {
    Gcas.Settings usual = Gcas.Settings.BENCHMARK;
    Range gains = Range.between(0, 1000);
    Gcas.Mode start = keys.choice("start", Gcas.Mode.class).orElse(Gcas.Mode.STANDBY);
    List<Setting> settings =
        List.of(
            keys.number("wait", Dimension.TIME, DurationSection.TIMES, usual.waitSeconds()),
            keys.number("deck", Dimension.LENGTH, Range.ANY, usual.deckFt()),
            keys.number("bank_gain", Dimension.NONE, gains, usual.bankGain()),
            keys.number("roll_damping", Dimension.NONE, gains, usual.rollDamping()),
            keys.number(
                "level_bank", Dimension.ANGLE, Range.positiveUpTo(Math.PI), usual.levelBank()),
            keys.number(
                "level_roll_rate", Dimension.ANGULAR_RATE, Range.POSITIVE, usual.levelRollRate()),
            keys.number("pull_nz", Dimension.LOAD_FACTOR, Range.between(0, 20), usual.pullNz()),
            keys.number("pull_time", Dimension.TIME, DurationSection.TIMES, usual.pullSeconds()));
    return new Plain(
        Signals.gcasModes(),
        values -> {
          double[] s = Setting.each(settings, values);
          return new Gcas(start, new Gcas.Settings(s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]));
        });
  }
}
