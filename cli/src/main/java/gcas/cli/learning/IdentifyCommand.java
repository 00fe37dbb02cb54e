package gcas.cli.learning;

import gcas.cli.options.LogOptions;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.predictor.identify.Identification;
import gcas.predictor.identify.Settings;
import gcas.predictor.kernel.KernelShape;
import gcas.reports.ModelReport;
import gcas.scenarios.learning.LogIdentification;
import gcas.scenarios.learning.LogModel;
import gcas.scenarios.learning.LogSimulation;
import gcas.scenarios.learning.ModelFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code gcas identify}. */
@Command(
    description = "Learn a nonlinear model, with its uncertainty, from a log's inputs and outputs.",
    footer = {
      "",
      "Examples:",
      "  gcas identify log.csv --inputs elevator --outputs q,nz --test new.csv",
      "  gcas identify columns.dat --inputs 1 --outputs 2",
      "  gcas identify new.csv --load out/log-identify/model.json"
    })
public final class IdentifyCommand extends Subcommand {
  private static final String SIMULATION = "simulation.csv";

  /** The options that say how to learn, which a saved model has no use for. */
  private static final List<String> LEARNING_OPTIONS =
      List.of(
          "--inputs",
          "--outputs",
          "--states",
          "--method",
          "--known",
          "--noise",
          "--basis",
          "--kernel",
          "--particles",
          "--sweeps",
          "--chains");

  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "LOG",
      description = "A log to learn from or, with --load, to simulate.")
  @Nullable Path log;

  @Option(
      names = "--inputs",
      split = ",",
      paramLabel = "COLS",
      description = "The columns that drive the system, if any; by number if there is no header.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = "--outputs",
      split = ",",
      paramLabel = "COLS",
      description = "The columns that it responds in.")
  List<String> outputs = new ArrayList<>();

  @Option(
      names = "--states",
      paramLabel = "N",
      description = "The most states to use. By default, 11 more than the outputs.")
  @Nullable Integer states;

  @Option(
      names = "--test",
      paramLabel = "LOG",
      description = "Another log, to simulate from its inputs alone.")
  @Nullable Path test;

  @Option(
      names = "--load",
      paramLabel = "MODEL",
      description = "Simulate a saved model.json instead of learning.")
  @Nullable Path load;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "bayes (the default), or ml for one model, sooner.")
  Settings.Method method = Settings.Method.BAYES;

  @Option(
      names = "--known",
      paramLabel = "FORMULA",
      description =
          "A state's next value, as in 'y = 0.9*y + u'; one for each state. Only the rest is learned.")
  List<String> known = new ArrayList<>();

  @Option(
      names = "--noise",
      split = ",",
      paramLabel = "SD",
      description = "Each output's noise, as a standard deviation. By default it is learned.")
  double @Nullable [] noise;

  @Option(
      names = "--basis",
      split = ",",
      paramLabel = "M",
      description = "The sines for each state and then each input. By default they are chosen.")
  int @Nullable [] basis;

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "squared_exponential (the default), matern_32 or matern_52.")
  KernelShape kernel = KernelShape.SQUARED_EXPONENTIAL;

  @Option(
      names = "--particles",
      paramLabel = "N",
      description = "Particles in a sweep, for a log without inputs (20).")
  @Nullable Integer particles;

  @Option(names = "--sweeps", paramLabel = "N", description = "The most sweeps in a chain (2000).")
  @Nullable Integer sweeps;

  @Option(names = "--chains", paramLabel = "N", description = "Markov chains (2).")
  @Nullable Integer chains;

  @Option(names = "--seed", paramLabel = "S", description = "The random seed (1).")
  long seed = 1;

  @Mixin LogOptions logs;
  @Mixin ReportOptions output;

  @Override
  protected Summary execute(Terminal terminal) {
    if (load != null) {
      return simulate(terminal, load);
    }
    if (log == null || outputs.isEmpty()) {
      throw new BadInputException(
          "name a log and its columns, as in: log.csv --inputs u --outputs y");
    }
    LogIdentification job =
        new LogIdentification(logs.opener(), log, inputs, outputs, known, settings(), test);
    try (OutputFolder folder =
        output.open(terminal, log.toString(), log, Objects.requireNonNullElse(test, log))) {
      Path modelFile = folder.file("model.json");
      Path simulationFile = folder.file(SIMULATION);
      LogIdentification.Result result;
      try (ProgressBar bar = new ProgressBar(terminal, Identification.STEPS, "steps")) {
        result = job.run(bar);
      }
      ModelFile.write(result.model(), modelFile);
      result.simulation().write(simulationFile);
      String source = log.toString();
      output.report(
          folder, () -> ModelReport.of(source, test == null ? null : test.toString(), result));
      return folder.finish(logs.describe(ModelSummary.learned(result, test != null)));
    }
  }

  private Settings settings() {
    Settings usual = Settings.of(Objects.requireNonNullElse(states, usualStates()), method);
    return usual
        .withSampling(
            Objects.requireNonNullElse(particles, usual.particles()),
            Objects.requireNonNullElse(sweeps, usual.sweeps()),
            Objects.requireNonNullElse(chains, usual.chains()),
            seed)
        .withBasis(kernel, basis)
        .withKnown(null, noise);
  }

  private int usualStates() {
    if (!known.isEmpty()) {
      return known.size();
    }
    return basis == null
        ? Settings.usualStates(outputs.size())
        : Math.max(1, basis.length - inputs.size());
  }

  private Summary simulate(Terminal terminal, Path modelFile) {
    for (String option : LEARNING_OPTIONS) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new BadInputException(option + " is for learning a model; leave it out with --load");
      }
    }
    Path driving = log == null ? test : log;
    if (driving == null || (log != null && test != null)) {
      throw new BadInputException("--load needs one log to simulate");
    }
    LogModel model = ModelFile.read(modelFile);
    LogSimulation simulation = model.simulate(logs.opener(), driving, seed);
    try (OutputFolder folder = output.open(terminal, driving.toString(), driving, modelFile)) {
      simulation.write(folder.file(SIMULATION));
      output.report(folder, () -> ModelReport.of(driving.toString(), model, simulation));
      return folder.finish(logs.describe(ModelSummary.simulated(model, simulation)));
    }
  }
}
