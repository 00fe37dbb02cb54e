package gcas.cli.campaigns;

import gcas.autopilot.Signal;
import gcas.campaigns.paper.ChainStudies;
import gcas.campaigns.paper.Experiment;
import gcas.campaigns.paper.PaperFigures;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.predictor.monitor.Prediction;
import gcas.reports.PaperReport;
import gcas.reports.kit.Format;
import gcas.scenarios.log.Signals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gcas paper}. */
@Command(description = "Redraw the figures of the paper that the monitor builds on.")
public final class PaperCommand extends Subcommand {
  @Option(
      names = "--trials",
      order = 1,
      paramLabel = "N",
      description = "Trials of the integrator chain for each point. By default the paper's 10.")
  int trials = ChainStudies.PAPER_TRIALS;

  @Option(names = "--seed", order = 2, paramLabel = "S", description = "Decides the chain's noise.")
  long seed;

  @Mixin ReportOptions output;

  @Override
  protected Summary execute(Terminal terminal) {
    ChainStudies chain = new ChainStudies(trials, seed);
    try (OutputFolder folder = output.open(terminal, "")) {
      PaperFigures figures = PaperFigures.of(chain);
      figures.write(folder::file);
      output.report(folder, () -> PaperReport.of(figures));
      Summary summary = new Summary().put("trials", trials).put("seed", seed);
      addFlight(summary, figures);
      addChain(summary, figures);
      return folder.finish(summary);
    }
  }

  private static void addFlight(Summary summary, PaperFigures figures) {
    summary.line("The F-16: root-mean-square error one step ahead.");
    Map<String, Object> states = new LinkedHashMap<>();
    for (Signal state : List.of(Signal.VT, Signal.THETA, Signal.PHI, Signal.ALT)) {
      Map<String, Double> errors = new LinkedHashMap<>();
      errors.put("prior", figures.rmse(state, figures.byPaper(), Prediction::prior));
      errors.put("paper", figures.rmse(state, figures.byPaper(), Prediction::state));
      errors.put("default", figures.rmse(state, figures.byDefault(), Prediction::state));
      String column = Signals.of(state).heading();
      states.put(column, errors);
      summary.row(
          column,
          errors.entrySet().stream()
              .map(error -> error.getKey() + " " + Format.number(error.getValue()))
              .collect(Collectors.joining(", ")));
    }
    summary.put("f16_rmse", states);
  }

  private static void addChain(Summary summary, PaperFigures figures) {
    for (Experiment experiment : figures.chainExperiments()) {
      if (!experiment.equals(figures.trajectory())) {
        Map<String, double[]> columns = new LinkedHashMap<>();
        experiment.columns().forEach(name -> columns.put(name, experiment.column(name)));
        summary.put(experiment.name().replace('-', '_'), columns);
      }
    }
    summary.line("The chain of integrators: mean squared error one step ahead.");
    double[] noises = figures.errorByNoise().column("noise");
    double[] errors = figures.errorByNoise().column("mse");
    for (int i = 0; i < noises.length; i++) {
      summary.row("noise " + Format.number(noises[i]), Format.number(errors[i], 3));
    }
  }
}
