package gcas.cli.design;

import static gcas.reports.kit.Format.number;

import gcas.autopilot.Signal;
import gcas.cli.options.Subcommand;
import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.model.StateVariable;
import gcas.model.trim.LinearModel;
import gcas.model.trim.Mode;
import gcas.model.trim.Trim;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code gcas linearize}. */
@Command(
    description = "Give A, B, C, D and the named modes of the aircraft at a trim.",
    footer = {"", "Example: gcas linearize --vt '502 ft/s' --alt 0 --xcg 0.3 --json"})
public final class LinearizeCommand extends Subcommand {
  private static final List<Signal> STATES = Signal.STATES.subList(0, StateVariable.COUNT);
  private static final List<Signal> INPUTS =
      List.of(Signal.THROTTLE, Signal.ELEVATOR, Signal.AILERON, Signal.RUDDER);
  private static final List<Signal> OUTPUTS =
      Arrays.stream(LinearModel.Output.values()).map(y -> Signal.valueOf(y.name())).toList();

  /** Smaller entries are the rounding error of the differences, and are printed as 0. */
  private static final double LEAST_PRINTED = 1e-7;

  @Mixin TrimOptions options = new TrimOptions();

  @Override
  protected Summary execute(Terminal terminal) {
    Trim trim = options.trim();
    LinearModel model = new LinearModel(trim);
    List<Mode> modes = model.modes();
    Summary summary =
        new Summary()
            .put("trim", TrimCommand.values(trim))
            .put("states", columns(STATES))
            .put("inputs", columns(INPUTS))
            .put("outputs", columns(OUTPUTS))
            .put("modes", modes.stream().map(LinearizeCommand::toJson).toList())
            .line("Modes " + TrimCommand.describe(trim) + ":");
    for (Mode mode : modes) {
      summary.line(
          String.format(
              Locale.ROOT,
              "  %-18s %-22s %s",
              mode.kind().label(),
              pole(mode.real(), mode.imaginary()),
              behaviour(mode)));
    }
    addMatrix(summary, "A", model.a(), STATES, STATES);
    addMatrix(summary, "B", model.b(), STATES, INPUTS);
    addMatrix(summary, "C", model.c(), OUTPUTS, STATES);
    addMatrix(summary, "D", model.d(), OUTPUTS, INPUTS);
    summary.line("").line("Units are feet, seconds and radians; surfaces are in degrees.");
    return TrimCommand.addLimits(summary, trim, "");
  }

  /** A real pole, or a complex pair. */
  static String pole(double real, double imaginary) {
    return number(real) + (imaginary == 0 ? "" : " ± " + number(imaginary) + "j");
  }

  private static String behaviour(Mode mode) {
    String growth =
        (mode.real() > 0 ? "UNSTABLE: doubles in " : "halves in ")
            + number(mode.halvingOrDoublingSeconds(), 3)
            + " s";
    return mode.oscillates()
        ? growth
            + ", period "
            + number(mode.periodSeconds(), 3)
            + " s, damping "
            + number(mode.damping(), 3)
        : growth;
  }

  private static Map<String, @Nullable Object> toJson(Mode mode) {
    return Json.object(
        "name", mode.kind(),
        "real_per_s", mode.real(),
        "imaginary_rad_s", mode.imaginary(),
        "frequency_rad_s", mode.frequency(),
        "damping", mode.damping(),
        "period_s", mode.periodSeconds());
  }

  private static void addMatrix(
      Summary summary, String name, double[][] matrix, List<Signal> rows, List<Signal> columns) {
    summary
        .put(name, matrix)
        .line("")
        .line(row(name, columns.stream().map(Signal::label).toList()));
    for (int i = 0; i < matrix.length; i++) {
      List<String> cells =
          Arrays.stream(matrix[i])
              .mapToObj(entry -> number(Math.abs(entry) < LEAST_PRINTED ? 0 : entry, 3))
              .toList();
      summary.line(row("  " + rows.get(i).label(), cells));
    }
  }

  private static String row(String label, List<String> cells) {
    return String.format(Locale.ROOT, "%-7s", label)
        + String.format(Locale.ROOT, " %9s".repeat(cells.size()), cells.toArray());
  }

  private static List<String> columns(List<Signal> signals) {
    return signals.stream().map(Signal::column).toList();
  }
}
