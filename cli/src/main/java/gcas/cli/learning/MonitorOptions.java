package gcas.cli.learning;

import gcas.autopilot.loop.InnerLoopGains;
import gcas.io.BadInputException;
import gcas.model.Actuators;
import gcas.model.AeroModel;
import gcas.model.air.Turbulence;
import gcas.predictor.f16.F16Prior;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.rivals.PaperLearner;
import gcas.scenarios.log.MonitorChoice;
import gcas.scenarios.units.Dimension;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a monitor. */
final class MonitorOptions {
  enum PriorName {
    F16,
    NONE
  }

  enum Preset {
    DEFAULT,
    PAPER
  }

  @Option(
      names = "--prior",
      paramLabel = "NAME",
      description = "f16 (the default), or none to learn any numeric log from its data alone.")
  PriorName prior = PriorName.F16;

  @Option(
      names = "--model",
      paramLabel = "NAME",
      description = "The prior's aerodynamics: stevens (the default), morelli or aerobench.")
  @Nullable AeroModel model;

  @Option(
      names = {"--gravity", "--prior-gravity"},
      paramLabel = "G",
      description = "The prior's gravity. By default it is wrong on purpose: '4.8 m/s2'.")
  @Nullable String gravity;

  @Option(
      names = "--actuators",
      description = "The aircraft has the standard actuators and their gains.")
  boolean actuators;

  @Option(
      names = "--turbulence",
      paramLabel = "LEVEL",
      description = "The air moves: none for a steady wind, light, moderate or severe.")
  Turbulence.@Nullable Level turbulence;

  @Option(names = "--window", paramLabel = "M", description = "Samples to learn from (100).")
  @Nullable Integer window;

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "squared_exponential (the default), matern_32 or matern_52.")
  @Nullable KernelShape kernel;

  @Option(names = "--threshold", paramLabel = "T", description = "The score that alarms (6).")
  @Nullable Double threshold;

  @Option(
      names = "--preset",
      paramLabel = "NAME",
      description = "default, or paper for the settings of Ortiz and others.")
  Preset preset = Preset.DEFAULT;

  MonitorChoice choice() {
    MonitorSettings usual =
        preset == Preset.PAPER ? PaperLearner.SETTINGS : MonitorSettings.DEFAULT;
    MonitorSettings settings =
        new MonitorSettings(
            Objects.requireNonNullElse(window, usual.window()),
            Objects.requireNonNullElse(kernel, usual.kernel()),
            Objects.requireNonNullElse(threshold, usual.threshold()));
    if ((actuators || turbulence != null) && (prior == PriorName.NONE || preset == Preset.PAPER)) {
      throw new BadInputException(
          "--actuators and --turbulence need the default monitor; leave out --prior none and --preset paper");
    }
    if (prior == PriorName.NONE) {
      if (model != null || gravity != null || preset == Preset.PAPER) {
        throw new BadInputException(
            "--model, --gravity and --preset paper need the F-16 prior; leave out --prior none");
      }
      return new MonitorChoice.DataAlone(settings);
    }
    return preset == Preset.PAPER
        ? new MonitorChoice.Paper(f16Prior(), settings)
        : new MonitorChoice.F16(f16Prior(), settings);
  }

  private F16Prior f16Prior() {
    F16Prior usual =
        new F16Prior(
            F16Prior.of(Objects.requireNonNullElse(model, AeroModel.STEVENS)).aircraft(),
            InnerLoopGains.usual(actuators),
            actuators ? Optional.of(Actuators.STANDARD) : Optional.empty(),
            Optional.ofNullable(turbulence).map(Turbulence::of));
    try {
      return gravity == null ? usual : usual.withGravity(Dimension.ACCELERATION.parse(gravity));
    } catch (BadInputException e) {
      throw e.at("--gravity");
    }
  }
}
