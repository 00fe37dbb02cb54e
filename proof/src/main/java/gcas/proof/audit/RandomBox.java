package gcas.proof.audit;

import gcas.campaigns.Searches;
import gcas.scenarios.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A random recovery: any model, first mode and bank, at times with other gains or afterburner. */
public final class RandomBox {
  /** A setting lies from low to high, and where it varies, by up to twice its width either way. */
  private record Knob(String path, double low, double high, double width, String unit) {}

  private static final List<Knob> KNOBS =
      List.of(
          new Knob("initial.vt", 520, 700, 15, "ft/s"),
          new Knob("initial.alpha", 0, 6, 1.5, "deg"),
          new Knob("initial.beta", -2, 2, 1, "deg"),
          new Knob("initial.phi", -180, 180, 8, "deg"),
          new Knob("initial.theta", -50, -5, 4, "deg"),
          new Knob("initial.psi", -180, 180, 10, "deg"),
          new Knob("initial.p", -20, 20, 5, "deg/s"),
          new Knob("initial.q", -5, 5, 3, "deg/s"),
          new Knob("initial.r", -3, 3, 2, "deg/s"),
          new Knob("initial.alt", 5000, 7000, 150, "ft"),
          new Knob("initial.pow", 20, 80, 10, ""),
          new Knob("initial.int_nz", -0.05, 0.05, 0.03, ""),
          new Knob("aircraft.gravity", 32, 32.3, 0.2, "ft/s2"),
          new Knob("aircraft.weight", 19_000, 23_000, 700, "lb"),
          new Knob("aircraft.xcg", 0.3, 0.36, 0.015, ""),
          new Knob("aircraft.scale_cx", 0.9, 1.1, 0.2, ""),
          new Knob("aircraft.scale_cy", 0.9, 1.1, 0.2, ""),
          new Knob("aircraft.scale_cz", 0.95, 1.1, 0.04, ""),
          new Knob("aircraft.scale_cl", 0.9, 1.1, 0.1, ""),
          new Knob("aircraft.scale_cm", 0.9, 1.1, 0.1, ""),
          new Knob("aircraft.scale_cn", 0.9, 1.1, 0.1, ""),
          new Knob("autopilot.wait", 0.6, 1.5, 0.3, "s"),
          new Knob("autopilot.deck", 4500, 7500, 150, "ft"),
          new Knob("autopilot.bank_gain", 3, 5, 0.4, ""),
          new Knob("autopilot.roll_damping", 1.5, 2.5, 0.3, ""),
          new Knob("autopilot.level_bank", 4, 10, 1.5, "deg"),
          new Knob("autopilot.level_roll_rate", 8, 20, 3, "deg/s"),
          new Knob("autopilot.pull_nz", 3, 5.5, 0.3, "g"),
          new Knob("autopilot.pull_time", 1, 3, 0.5, "s"),
          new Knob("ground.elevation", -200, 200, 100, "ft"));

  private static final int MOST_INPUTS = 5;

  private RandomBox() {}

  /** Its requirements are so wide that they only put their signals into the tube. */
  public static Scenario of(long seed) {
    Random random = Searches.random(seed);
    List<String> lines = new ArrayList<>();
    lines.add("model=" + pick(random, "stevens", "morelli", "aerobench"));
    lines.add("duration=" + (6 + random.nextInt(7)) + " s");
    lines.add("autopilot.start=" + pick(random, "waiting", "roll", "roll", "standby", "pull"));
    List<Knob> knobs = new ArrayList<>(KNOBS);
    Collections.shuffle(knobs, random);
    int inputs = 1 + random.nextInt(MOST_INPUTS);
    for (Knob knob : knobs) {
      double middle = knob.low() + random.nextDouble() * (knob.high() - knob.low());
      double width = knob.width() * (0.1 + 1.9 * random.nextDouble());
      String ends =
          middle - width + " " + knob.unit() + ", " + (middle + width) + " " + knob.unit();
      lines.add(
          inputs-- > 0
              ? "vary." + knob.path() + "={uniform: [" + ends + "]}"
              : knob.path() + "=" + middle + " " + knob.unit());
    }
    lines.add(
        pick(
            random,
            "inner_loop=",
            "inner_loop=",
            "inner_loop.trim_throttle=0.8",
            "inner_loop.design={vt: 650 ft/s, alt: 4000 ft}",
            "inner_loop.modes={roll: {design: {q: {p: 200, int_ps: 3000}}},"
                + " pull: {design: {vt: 600 ft/s, q: {q: 2000, int_nz: 4000}}}}"));
    String signals =
        "vt alpha beta phi theta p q r pow int_nz int_ps int_nyr agl nz ps ps_dot nyr elevator"
            + " aileron rudder"
            + pick(random, "", "", " psi pn pe");
    StringBuilder yaml = new StringBuilder("initial: {vt: 1 ft/s}\nautopilot: {type: gcas}\n");
    yaml.append("require:\n");
    for (String signal : signals.split(" ", -1)) {
      yaml.append("  - always(abs(").append(signal).append(") < 1e6)\n");
    }
    return Scenario.parse(yaml.toString(), "random box " + seed, false).with(lines);
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
