package gcas.cli.design;

import gcas.autopilot.Signal;
import gcas.autopilot.design.GainRows;
import gcas.autopilot.design.LqrDesign;
import gcas.autopilot.design.Weights;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.cli.options.Arguments;
import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.io.Suggestions;
import gcas.model.Actuators;
import gcas.model.Surface;
import gcas.model.trim.Trim;
import gcas.scenarios.sections.TrimLimits;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.hipparchus.complex.Complex;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gcas lqr}. What it prints is YAML for a scenario. */
@Command(
    description = "Design inner-loop gains at a trim, and print them for a scenario.",
    footer = {
      "",
      "Example: gcas lqr --vt '700 ft/s' --alt '3000 ft' --q int_nz=800,p=50 --r rudder=2"
    })
public final class LqrCommand extends Subcommand {
  @Mixin TrimOptions options = new TrimOptions();

  @Option(
      names = "--q",
      order = 10,
      split = ",",
      paramLabel = "STATE=W",
      description = "Change weights in Q: alpha, q, int_nz, beta, p, r, int_ps, int_nyr.")
  List<String> onStates = new ArrayList<>();

  @Option(
      names = "--r",
      order = 11,
      split = ",",
      paramLabel = "SURFACE=W",
      description = "Change weights in R: elevator, aileron, rudder.")
  List<String> onSurfaces = new ArrayList<>();

  @Option(names = "--actuators", order = 12, description = "Design for the standard actuators.")
  boolean actuators;

  @Option(
      names = "--lag",
      order = 13,
      paramLabel = "T",
      description = "Design for actuators with another lag, as in 0.1s.")
  @Nullable String lag;

  @Override
  protected Summary execute(Terminal terminal) {
    double lagSeconds = actuators ? Actuators.STANDARD.lagSeconds() : 0;
    if (lag != null) {
      lagSeconds = Arguments.quantity("--lag", lag, Dimension.TIME, TrimLimits.LAG);
    }
    Weights weights = change(Weights.usual(lagSeconds > 0), "--q", onStates, Weights.STATES);
    weights = change(weights, "--r", onSurfaces, Weights.SURFACES);
    Trim trim = options.trim();
    LqrDesign design = LqrDesign.at(trim, weights, lagSeconds);
    Map<String, Double> q = byName(weights, Weights.STATES);
    Map<String, Double> r = byName(weights, Weights.SURFACES);
    Summary summary =
        new Summary()
            .put("trim", TrimCommand.values(trim))
            .put("lag_s", lagSeconds)
            .put("q", q)
            .put("r", r)
            .put("pitch_poles", toJson(design.pitchPoles()))
            .put("lateral_poles", toJson(design.lateralPoles()))
            .line(
                "# LQR gains "
                    + TrimCommand.describe(trim)
                    + (lagSeconds > 0 ? ", for a lag of " + Dimension.TIME.brief(lagSeconds) : ""))
            .line("# Q " + toYaml(q))
            .line("# R " + toYaml(r))
            .line("# pitch poles: " + toText(design.pitchPoles()))
            .line("# lateral poles: " + toText(design.lateralPoles()));
    return addGains(TrimCommand.addLimits(summary, trim, "# "), design.gains(), lagSeconds > 0);
  }

  private static Summary addGains(Summary summary, InnerLoopGains gains, boolean lags) {
    summary
        .line("inner_loop:")
        .line("  trim_alpha: " + Dimension.ANGLE.brief(gains.trimAlpha()))
        .line("  trim_throttle: " + Numbers.brief(gains.trimThrottle()))
        .line("  trim_elevator: " + Dimension.DEFLECTION.brief(gains.trimElevatorDeg()));
    Map<Surface, Map<String, Double>> rows = new LinkedHashMap<>();
    for (Surface surface : Surface.values()) {
      List<Signal> inputs = GainRows.inputs(surface);
      double[] k = GainRows.of(gains, surface);
      Map<String, Double> row = new LinkedHashMap<>();
      for (int i = 0; i < k.length && (lags || inputs.get(i).isState()); i++) {
        row.put(inputs.get(i).label(), k[i]);
      }
      rows.put(surface, row);
      summary.line("  " + surface.name().toLowerCase(Locale.ROOT) + ": " + toYaml(row));
    }
    return summary.put("gains", rows);
  }

  private static Weights change(
      Weights usual, String option, List<String> changes, List<Signal> known) {
    Weights weights = usual;
    for (String change : changes) {
      String[] parts = change.split("=", 2);
      if (parts.length < 2) {
        throw new BadInputException(
                Suggestions.quote(change)
                    + " names no weight; write "
                    + known.get(0).label()
                    + "=10")
            .at(option);
      }
      Signal signal = Arguments.signal(option, "weight", parts[0], known);
      double weight =
          Arguments.quantity(
              option + " " + signal.label(), parts[1], Dimension.NONE, TrimLimits.weight(signal));
      weights = weights.with(signal, weight);
    }
    return weights;
  }

  private static Map<String, Double> byName(Weights weights, List<Signal> signals) {
    Map<String, Double> byName = new LinkedHashMap<>();
    signals.forEach(signal -> byName.put(signal.label(), weights.on(signal)));
    return byName;
  }

  private static String toYaml(Map<String, Double> values) {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + ": " + Numbers.brief(entry.getValue()))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private static String toText(List<Complex> poles) {
    return poles.stream()
        .map(pole -> LinearizeCommand.pole(pole.getReal(), pole.getImaginary()))
        .collect(Collectors.joining(", "));
  }

  private static List<double[]> toJson(List<Complex> poles) {
    return poles.stream().map(pole -> new double[] {pole.getReal(), pole.getImaginary()}).toList();
  }
}
