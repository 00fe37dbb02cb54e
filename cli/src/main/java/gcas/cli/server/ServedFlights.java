package gcas.cli.server;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Traffic;
import gcas.campaigns.FlightPool;
import gcas.campaigns.batch.Batch;
import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.GivenCases;
import gcas.campaigns.batch.RunsTable;
import gcas.campaigns.batch.Sampling;
import gcas.cli.campaigns.BatchCommand;
import gcas.cli.flying.FlightSummary;
import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.Signals;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.vary.Columns;
import gcas.scenarios.vary.SettingColumn;
import gcas.scenarios.vary.Variation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The server's ops that fly whole flights, and remember nothing. */
final class ServedFlights {
  /** The reply has a row for each; {@code gcas batch} streams any number to a file. */
  private static final int MOST_RUNS = 1_000_000;

  private final ServedScenarios scenarios;

  ServedFlights(ServedScenarios scenarios) {
    this.scenarios = scenarios;
  }

  Summary describe(Request request) {
    request.allow("scenario", "set");
    Scenario scenario = scenarios.of(request, List.of());
    return new Summary()
        .put("scenario", scenario.name())
        .put("requirements", scenario.requirements().stream().map(Requirement::text).toList())
        .put("vary", scenario.variations().stream().map(ServedFlights::bounds).toList())
        .put("yaml", scenario.toYaml());
  }

  private static Object bounds(Variation varied) {
    return Json.object(
        "setting", varied.setting().path(),
        "column", SettingColumn.heading(varied.setting()),
        "unit", varied.setting().dimension().inside().symbol(),
        "low", varied.distribution().across(0),
        "high", varied.distribution().across(1));
  }

  Summary run(Request request) {
    request.allow("scenario", "set", "seed", "signals", "fast");
    Scenario scenario = scenarios.of(request, List.of());
    // As in a campaign, the monitor rides along only when asked: it takes longer than the flight.
    ScenarioRun run =
        request.flag("fast")
            ? ScenarioRun.inLanes(scenario)
            : ScenarioRun.of(scenario, scenario.monitorsCampaign());
    Map<String, double[]> numbers = new LinkedHashMap<>();
    numbers.put(Signals.TIME.heading(), run.truth().times());
    for (LogColumn column : run.truth().columns()) {
      numbers.put(column.heading(), run.truth().column(column.name()));
    }
    for (Traffic traffic : run.flight().plan().traffic()) {
      Flight other = run.flight().traffic(traffic.name());
      for (Signal signal : Signal.values()) {
        if (other.plan().shows(signal)) {
          double[] values = other.columnAtRowsOf(run.flight(), signal);
          numbers.put(traffic.name() + "_" + signal.column(), values);
        }
      }
    }
    List<String> headings = new ArrayList<>(numbers.keySet());
    headings.add(1, Signals.MODE);
    Map<String, Object> table = new LinkedHashMap<>();
    for (WantedColumn wanted :
        request
            .signals(headings)
            .orElseGet(() -> headings.stream().map(WantedColumn::asItIs).toList())) {
      double[] values = numbers.get(wanted.source());
      table.put(
          wanted.heading(),
          values == null ? run.truth().modes() : request.column(wanted.converted(values)));
    }
    return withText(FlightSummary.of(run)).put("columns", table);
  }

  Summary batch(Request request) {
    request.allow("scenario", "set", "seed", "runs", "sampling", "cases", "threads");
    Scenario scenario = scenarios.of(request, List.of());
    int threads = request.count("threads", Integer.MAX_VALUE).orElse(FlightPool.allCores());
    RunsTable runs = RunsTable.fly(new Batch(scenario, cases(request, scenario), threads));
    Map<String, Object> table = new LinkedHashMap<>();
    runs.numbers().forEach((heading, values) -> table.put(heading, request.column(values)));
    table.putAll(runs.labels());
    return withText(BatchCommand.summarise(runs.findings())).put("columns", table);
  }

  private static Summary withText(Summary summary) {
    return summary.put("text", summary.text());
  }

  private static Cases cases(Request request, Scenario scenario) {
    Optional<Integer> runs = request.count("runs", MOST_RUNS);
    Optional<Sampling> sampling = request.choice("sampling", Sampling.class);
    boolean given = request.get("cases").isPresent();
    if (given ? sampling.isPresent() : runs.isEmpty()) {
      throw new BadInputException("a batch needs either runs, perhaps with a sampling, or cases");
    }
    return given
        ? givenCases(request, scenario, "runs", MOST_RUNS)
        : Cases.sampled(
            scenario, sampling.orElse(Sampling.RANDOM), runs.orElseThrow(), scenario.seed());
  }

  /** As many as the key says, or else as the longest column under {@code cases} has, or one. */
  static GivenCases givenCases(Request request, Scenario scenario, String countKey, int most) {
    Map<String, double[]> given = request.columns("cases");
    int longest = given.values().stream().mapToInt(values -> values.length).max().orElse(1);
    int count = request.count(countKey, most).orElse(longest);
    if (count < 1 || count > most) {
      throw new BadInputException("there must be from 1 to " + most + " cases, not " + count);
    }
    Columns columns = new Columns(given, scenario.settings(), count);
    return new GivenCases(scenario, columns, scenario.seed());
  }
}
