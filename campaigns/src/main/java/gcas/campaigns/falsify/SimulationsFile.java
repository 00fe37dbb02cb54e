package gcas.campaigns.falsify;

import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.campaigns.batch.StoredFlight;
import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.CsvWriter;
import gcas.io.Numbers;
import gcas.scenarios.Scenario;
import gcas.scenarios.vary.SettingColumn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The layout of {@code simulations.csv}, which has a row for every flight of a search. */
public final class SimulationsFile {
  public static final String NAME = "simulations.csv";

  /** The scenario that was searched, with the seed of the search that is shown. */
  public static final String SCENARIO = "simulations.scenario.yaml";

  // How a flight was flown.
  private static final String ALONE = "alone";
  private static final String LANES = "lanes";

  // Where its gusts and sensor noise came from, if it had any.
  private static final String DRAWN = "drawn";
  private static final String CHOSEN = "chosen";

  /** Within one build a row repeats exactly, but a spreadsheet may have rounded its numbers. */
  private static final double ROUNDING = 1e-4;

  private SimulationsFile() {}

  static List<String> header(Scenario scenario) {
    List<String> header = new ArrayList<>(List.of("seed", "simulation"));
    scenario.varied().stream().map(SettingColumn::heading).forEach(header::add);
    header.addAll(List.of("outcome", "min_alt_ft", "min_agl_ft", "max_nz_g", "robustness"));
    header.addAll(List.of("verdict", "flown", "run", "noise", "budget"));
    return header;
  }

  static void write(long seed, long budget, Simulation simulation, CsvWriter csv) {
    Result result = simulation.result();
    csv.integer(seed).integer(simulation.number());
    for (double value : result.flown().values()) {
      csv.number(value);
    }
    csv.text(result.outcome().label())
        .number(result.minAltFt())
        .number(result.minAglFt())
        .number(result.maxNz())
        .number(result.robustness())
        .text(result.verdict().label())
        .text(simulation.alone() ? ALONE : LANES)
        .integer(result.flown().run())
        .text(result.flown().given().isEmpty() ? DRAWN : CHOSEN)
        .integer(budget)
        .endRow();
  }

  /**
   * Flies a row as its search did. The noise that a search chose is too much to store, so for such
   * a row the search is run again as far as it.
   *
   * @param searched the scenario, with the seed of the search
   */
  public static StoredFlight find(Scenario searched, Path file, long number, int threads) {
    try (CsvInput csv = CsvInput.open(file)) {
      moveTo(searched.seed(), number, csv);
      double[] values =
          searched.varied().stream()
              .mapToDouble(each -> csv.number(csv.column(SettingColumn.heading(each))))
              .toArray();
      Case row = new Case((long) csv.number(csv.column("run")), values);
      Optional<Result> again =
          csv.text(csv.column("noise")).equals(CHOSEN)
              ? Falsifier.replay(searched, (long) csv.number(csv.column("budget")), threads, number)
              : Optional.of(
                  Falsifier.fly(searched, row, csv.text(csv.column("flown")).equals(ALONE)));
      String place = csv.name() + ":" + csv.line();
      String cause = ": the row, the scenario, a file that it names or gcas itself has changed";
      Result result =
          again.orElseThrow(() -> new BadInputException(place + " is no longer reached" + cause));
      String was = csv.text(csv.column("robustness"));
      double is = result.robustness();
      boolean repeats =
          Double.isInfinite(is)
              ? was.equals(is > 0 ? "inf" : "-inf")
              : Math.abs(Numbers.parse(was) - is) <= ROUNDING * Math.max(10, Math.abs(is));
      String change =
          place + " has robustness " + was + ", but the flight now gives " + Numbers.brief(is);
      return new StoredFlight(
          result.flown().alone(searched, searched.varied()),
          repeats ? List.of() : List.of(change + cause),
          List.of(),
          repeats);
    }
  }

  private static void moveTo(long seed, long number, CsvInput csv) {
    int seedCell = csv.column("seed");
    int numberCell = csv.column("simulation");
    String wanted = Long.toString(seed);
    do {
      if (!csv.next()) {
        throw new BadInputException(
            csv.name() + ": has no simulation " + number + " with the seed " + seed);
      }
    } while (csv.number(numberCell) != (double) number || !csv.text(seedCell).equals(wanted));
  }
}
