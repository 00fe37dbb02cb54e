package gcas.cli.design;

import static gcas.reports.kit.Format.number;

import gcas.autopilot.Signal;
import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.model.Controls;
import gcas.model.Envelope;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.Surface;
import gcas.model.trim.SteadyFlight;
import gcas.model.trim.Trim;
import gcas.scenarios.stl.Status;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code gcas trim}. */
@Command(
    description = "Find the state and controls of steady flight: level, climbing or turning.",
    footer = {"", "Example: gcas trim --vt '502 ft/s' --alt 0 --xcg 0.3 --turn-rate '0.3 rad/s'"})
public final class TrimCommand extends Subcommand {
  @Mixin TrimOptions options = new TrimOptions();

  @Override
  protected Summary execute(Terminal terminal) {
    Trim trim = options.trim();
    State x = trim.state();
    Controls u = trim.controls();
    Summary summary = new Summary().line("Trimmed " + describe(trim) + ".");
    values(trim).forEach(summary::put);
    summary
        .row("alpha", angle(x.alpha()))
        .row("theta", angle(x.theta()))
        .row("throttle", number(u.throttle()) + "  (power " + number(x.pow()) + "%)")
        .row("elevator", number(u.elevatorDeg()) + " deg");
    if (u.aileronDeg() != 0 || u.rudderDeg() != 0) {
      summary
          .row("aileron", number(u.aileronDeg()) + " deg")
          .row("rudder", number(u.rudderDeg()) + " deg")
          .row("beta", angle(x.beta()))
          .row("phi", angle(x.phi()))
          .row("p, q, r", number(x.p()) + ", " + number(x.q()) + ", " + number(x.r()) + " rad/s");
    }
    return addLimits(summary.row("Mach", number(trim.mach(), 3)), trim, "");
  }

  /** Adds whether the data bear the trim out, in lines that begin with the prefix. */
  static Summary addLimits(Summary summary, Trim trim, String prefix) {
    if (Envelope.margin(trim.state().alpha(), trim.state().beta()) < 0) {
      summary.line(
          prefix + "The data end at an alpha of 45 deg; this trim rests on their continuation.");
    }
    Optional<String> beyond = trim.beyondTheData();
    String mach = number(trim.mach(), 3);
    beyond.ifPresent(
        why ->
            summary.line(
                prefix + "Undecided, beyond the data: at Mach " + mach + ", " + why + "."));
    return summary
        .put("mach", trim.mach())
        .put("in_envelope", trim.isInEnvelope())
        .verdict(beyond.isEmpty() ? Status.PASSED : Status.UNDECIDED, beyond.orElse(""));
  }

  /** The states and controls, under the names of their columns in a log. */
  static Map<String, Double> values(Trim trim) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (StateVariable state : StateVariable.values()) {
      values.put(Signal.valueOf(state.name()).column(), trim.state().get(state) + 0.0);
    }
    values.put(Signal.THROTTLE.column(), trim.controls().throttle());
    for (Surface surface : Surface.values()) {
      values.put(Signal.valueOf(surface.name()).column(), trim.controls().of(surface));
    }
    return values;
  }

  static String describe(Trim trim) {
    SteadyFlight flight = trim.flight();
    return String.format(
        Locale.ROOT,
        "%s (%s, xcg %s)",
        flight.description(),
        trim.aircraft().model().name().toLowerCase(Locale.ROOT),
        number(trim.aircraft().xcg()));
  }

  private static String angle(double radians) {
    return number(Math.toDegrees(radians)) + " deg  (" + number(radians) + " rad)";
  }
}
