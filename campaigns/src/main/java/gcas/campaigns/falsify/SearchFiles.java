package gcas.campaigns.falsify;

import gcas.io.AtomicFile;
import gcas.io.CsvWriter;
import gcas.io.FileErrors;
import gcas.io.Numbers;
import gcas.scenarios.Scenario;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Writes what some searches fly and find, as they go, so that memory does not grow with the budget.
 * The files are whole only once the searches have ended.
 */
public final class SearchFiles {
  public static final String ARCH_COMP = "arch-comp.csv";

  private final Function<String, Path> files;
  private final Path simulations;
  private final boolean repeated;

  /**
   * Begins {@link SimulationsFile}.
   *
   * @param files where to write the file with a name
   * @param repeated whether there are several searches, whose counterexamples are then all kept
   */
  public SearchFiles(Scenario scenario, Function<String, Path> files, boolean repeated) {
    this.files = files;
    this.repeated = repeated;
    simulations = files.apply(SimulationsFile.NAME);
    CsvWriter.write(simulations, csv -> csv.row(SimulationsFile.header(scenario)));
  }

  /** The name of the file that keeps the counterexample of one of several searches. */
  public static String counterexample(long seed) {
    return "counterexamples/seed-" + seed + ".yaml";
  }

  /** Runs a search that tells of each flight. Several may run at once, so each has its own part. */
  Falsification record(
      long seed, long budget, Function<Consumer<Simulation>, Falsification> search) {
    try (OutputStream out = Files.newOutputStream(part(seed))) {
      CsvWriter csv = new CsvWriter(out);
      Falsification found = search.apply(each -> SimulationsFile.write(seed, budget, each, csv));
      csv.flush();
      return found;
    } catch (UncheckedIOException e) {
      throw FileErrors.cannotWrite(simulations, Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(simulations, e);
    }
  }

  /** Takes a search that has ended, in the order of the seeds. */
  void add(Falsification found) {
    long seed = found.scenario().seed();
    try (OutputStream out = Files.newOutputStream(simulations, StandardOpenOption.APPEND)) {
      Files.copy(part(seed), out);
      Files.delete(part(seed));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(simulations, e);
    }
    if (repeated && found.falsified()) {
      AtomicFile.write(files.apply(counterexample(seed)), found.worstScenario().toYaml());
    }
  }

  private Path part(long seed) {
    return simulations.resolveSibling(SimulationsFile.NAME + "." + seed);
  }

  /**
   * Writes a row for each search, in the columns that ARCH-COMP's falsification track validates.
   * The varied settings are its parameters, and it has no input signal.
   */
  public static void writeArchComp(Trials trials, Path file) {
    String name = trials.shown().scenario().name();
    CsvWriter.write(
        file,
        csv -> {
          csv.row(
              List.of(
                  "system,property,simulations,time,robustness,falsified,parameters,input"
                      .split(",", -1)));
          for (Trials.Trial trial : trials.trials()) {
            csv.text("F16")
                .text(name.equals("arch-comp") ? "F16" : name)
                .integer(trial.simulations())
                .number(trial.seconds())
                .number(trial.robustness())
                .text(trial.falsified() ? "yes" : "no")
                .text(
                    Arrays.stream(trial.values())
                        .mapToObj(Numbers::exact)
                        .collect(Collectors.joining(" ", "[", "]")))
                .text("[]")
                .endRow();
          }
        });
  }
}
