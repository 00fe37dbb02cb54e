package gcas.scenarios.pilots;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Consultation;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.policy.Effect;
import gcas.autopilot.policy.NetworkReader;
import gcas.autopilot.policy.Policy;
import gcas.autopilot.policy.PolicyPilot;
import gcas.autopilot.policy.Port;
import gcas.autopilot.policy.Source;
import gcas.autopilot.policy.WiredPolicy;
import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.scenarios.sections.PlanPart;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Text;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads a batched policy, as a pilot, a guardian or the inner loop. */
public final class PolicySection implements AutopilotSection {
  static final String SUPPLIED = "policy";
  static final String NETWORK = "onnx";

  private static final String FILE = "file";
  private static final String RATE = "rate";

  private enum Role {
    PILOT,
    GUARDIAN,
    INNER_LOOP
  }

  private final Role role;
  private final boolean takesOver;
  private final WiredPolicy wired;

  /** As an autopilot, which is a guardian if it stands under another. */
  PolicySection(Section keys, CodeLoader code) {
    this(keys, code, keys.isUnder(GuardedSection.KEY) ? Role.GUARDIAN : Role.PILOT);
  }

  private PolicySection(Section keys, CodeLoader code, Role role) {
    this.role = role;
    List<Port<Source>> inputs = PolicyPorts.inputs(keys);
    List<Port<Effect>> outputs = PolicyPorts.outputs(keys);
    refuseWhatTheRoleLacks(keys, inputs, outputs);
    takesOver = outputs.stream().anyMatch(port -> port.meaning() == Effect.TAKEOVER);
    String name = keys.text("name").map(Text::value).orElse(role.name().toLowerCase(Locale.ROOT));
    Optional<Path> file = networkFile(keys);
    if (file.isPresent()) {
      Policy network = new NetworkFile(file.get(), inputs.size(), outputs.size());
      wired = new WiredPolicy(file.get().toString(), network, inputs, outputs, rate(keys));
      return;
    }
    Policy policy =
        code.policies()
            .find(new PolicySource.Request(name, names(inputs), names(outputs)))
            .orElseGet(() -> absent(name, keys.place(Section.TYPE)));
    wired = new WiredPolicy("the policy " + quote(name), policy, inputs, outputs, rate(keys));
  }

  /** The part that puts a policy in place of the gains, if {@code inner_loop} has a type. */
  public static PlanPart innerLoop(Section loop, CodeLoader code) {
    Optional<PolicySection> policy =
        loop.word(Section.TYPE, List.of("lqr", NETWORK, SUPPLIED))
            .filter(type -> !type.equals("lqr"))
            .map(type -> new PolicySection(loop, code, Role.INNER_LOOP));
    return (values, plan) -> plan.innerPolicy(policy.map(PolicySection::ready).orElse(null));
  }

  @Override
  public PolicyPilot guidance(double[] values, FlightPlan.Builder plan) {
    return new PolicyPilot(ready(), plan.build().trimControls(), role == Role.GUARDIAN);
  }

  @Override
  public List<String> modes() {
    if (role == Role.PILOT) {
      return List.of(PolicyPilot.MODE);
    }
    return takesOver
        ? List.of(PolicyPilot.STANDBY, PolicyPilot.TAKEOVER)
        : List.of(PolicyPilot.STANDBY);
  }

  /** A bad network is refused when a flight is planned, before anything is written. */
  private WiredPolicy ready() {
    if (wired.policy() instanceof NetworkFile network) {
      network.read();
    }
    return wired;
  }

  private static Optional<Path> networkFile(Section keys) {
    Optional<Path> file = keys.file(FILE);
    boolean network = keys.text(Section.TYPE).orElseThrow().value().equalsIgnoreCase(NETWORK);
    if (network && file.isEmpty()) {
      throw keys.missing(FILE, "policy.onnx");
    }
    if (!network && file.isPresent()) {
      throw keys.error(FILE, "names a network, which needs 'type: onnx'");
    }
    file.filter(named -> named.getFileName() != null)
        .map(NetworkReader::weightsBeside)
        .filter(weights -> Files.isRegularFile(weights, LinkOption.NOFOLLOW_LINKS))
        .ifPresent(weights -> keys.sidecar(FILE, weights));
    return file;
  }

  private void refuseWhatTheRoleLacks(
      Section keys, List<Port<Source>> inputs, List<Port<Effect>> outputs) {
    for (Port<Source> input : inputs) {
      if (input.meaning() instanceof Source.Piloted piloted
          && (role == Role.PILOT || (role == Role.INNER_LOOP && piloted.part().isSurface()))) {
        throw keys.error(
            PolicyPorts.INPUTS,
            "cannot have "
                + input.name()
                + (role == Role.PILOT
                    ? "; only a guardian or an inner loop has a pilot to read"
                    : "; a pilot's surface commands bypass the inner loop"));
      }
    }
    for (Port<Effect> output : outputs) {
      String refusal = "cannot have " + output.name();
      if (output.meaning() == Effect.TAKEOVER && role != Role.GUARDIAN) {
        throw keys.error(PolicyPorts.OUTPUTS, refusal + "; only a guardian takes over");
      }
      if (output.meaning().isReference() && role == Role.INNER_LOOP) {
        throw keys.error(
            PolicyPorts.OUTPUTS,
            refusal + "; an inner loop gives elevator_deg, aileron_deg, rudder_deg or throttle");
      }
    }
  }

  private static int rate(Section keys) {
    Optional<String> text = keys.text(RATE).map(Text::value);
    double hz =
        text.map(given -> Numbers.parse(given.replaceFirst("(?i)\\s*hz$", "")))
            .orElse((double) Ticks.PER_SECOND);
    if (!WiredPolicy.isRate(hz)) {
      throw keys.error(
          RATE,
          "cannot be "
              + quote(text.orElseThrow())
              + "; write a whole number of Hz up to "
              + WiredPolicy.HIGHEST_RATE_HZ
              + " that divides "
              + Consultation.INSTANTS_PER_SECOND
              + ", such as 10 Hz, 50 Hz, 100 Hz or 120 Hz");
    }
    return (int) hz;
  }

  /** The scenario can be read without it, since a caller may still supply it. */
  private static Policy absent(String name, String place) {
    return (rows, observations, commands) -> {
      throw new BadInputException(
              "nothing supplies the policy "
                  + quote(name)
                  + "; pass it from Python or Java, or name a network with 'type: onnx'")
          .at(place);
    };
  }

  private static List<String> names(List<? extends Port<?>> ports) {
    return ports.stream().<String>map(Port::name).toList();
  }
}
