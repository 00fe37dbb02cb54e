package gcas.cli.server;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.pilots.Stick;
import gcas.campaigns.SteppedAircraft;
import gcas.campaigns.batch.GivenCases;
import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.model.StateVariable;
import gcas.scenarios.Judgement;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.log.Signals;
import gcas.scenarios.pilots.CommandPart;
import gcas.scenarios.stl.Status;
import gcas.scenarios.vary.Columns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The server's ops that step aircraft. It keeps any number of groups of them, each by its name. */
final class ServedSteps {
  private static final int MOST_AIRCRAFT = 100_000;
  private static final int MOST_TICKS = 1_000_000;

  private static final List<String> HEADINGS =
      Stream.concat(
              Stream.of(Signals.TIME.heading(), Signals.MODE),
              Stream.of(Signal.values()).map(Signal::column))
          .toList();

  private static final List<WantedColumn> USUAL =
      HEADINGS.subList(0, 2 + StateVariable.COUNT).stream()
          .filter(heading -> !heading.equals(Signals.MODE))
          .map(WantedColumn::asItIs)
          .toList();

  /** Aircraft that were started together, and the columns that their replies have. */
  private record Group(
      SteppedAircraft aircraft, List<WantedColumn> columns, Map<String, Signal> signals) {}

  private final ServedScenarios scenarios;
  private final Map<String, Group> groups = new HashMap<>();

  ServedSteps(ServedScenarios scenarios) {
    this.scenarios = scenarios;
  }

  Summary start(Request request) {
    request.allow("group", "scenario", "set", "seed", "count", "cases", "under", "signals");
    List<WantedColumn> columns = request.signals(HEADINGS).orElse(USUAL);
    Map<String, Signal> read = new LinkedHashMap<>();
    Stream.of(Signal.values())
        .filter(signal -> columns.stream().anyMatch(each -> each.source().equals(signal.column())))
        .forEach(signal -> read.put(signal.column(), signal));
    String guardian = request.get("under").map(Request::yaml).orElse("");
    Scenario scenario =
        scenarios.of(request, List.of("autopilot=outside", "autopilot.under=" + guardian));
    GivenCases cases = ServedFlights.givenCases(request, scenario, "count", MOST_AIRCRAFT);
    Planner planner = scenario.planner(cases.settings());
    SteppedAircraft aircraft =
        new SteppedAircraft(
            (int) cases.count(),
            run -> planner.plan(cases.numbered(run).values(), scenario.seed(), run),
            List.copyOf(read.values()),
            scenario.requirements());
    Group group = new Group(aircraft, columns, read);
    groups.put(name(request), group);
    return reply(request, group);
  }

  Summary step(Request request) {
    request.allow("group", "commands", "ticks");
    Group group = started(request);
    SteppedAircraft flying = group.aircraft();
    int ticks = request.count("ticks", MOST_TICKS).orElse(1);
    flying.command(
        new Columns(request.columns("commands"), CommandPart.settings(), flying.count()));
    // If a user's guardian throws, its lanes stay in the middle of a tick.
    groups.remove(name(request));
    flying.step(ticks);
    groups.put(name(request), group);
    return reply(request, group);
  }

  Summary stop(Request request) {
    request.allow("group");
    groups.remove(name(request));
    return new Summary();
  }

  Summary reset(Request request) {
    request.allow("group", "aircraft");
    Group group = started(request);
    SteppedAircraft flying = group.aircraft();
    int count = flying.count();
    flying.reset(
        request
            .numbers("aircraft")
            .map(numbers -> Arrays.stream(numbers).mapToInt(number -> index(number, count)))
            .orElse(IntStream.range(0, count))
            .toArray());
    return reply(request, group);
  }

  private static int index(double number, int count) {
    if (!(number >= 0 && number < count && number == Math.rint(number))) {
      throw new BadInputException(
          "aircraft are numbered from 0 to " + (count - 1) + ", not " + Numbers.brief(number));
    }
    return (int) number;
  }

  private static String name(Request request) {
    return request.text("group").orElse("");
  }

  private Group started(Request request) {
    Group group = groups.get(name(request));
    if (group == null) {
      throw new BadInputException("no aircraft are ready; send the op start first");
    }
    return group;
  }

  private static Summary reply(Request request, Group group) {
    SteppedAircraft flying = group.aircraft();
    Map<String, Object> table = new LinkedHashMap<>();
    for (WantedColumn wanted : group.columns()) {
      if (wanted.source().equals(Signals.MODE)) {
        table.put(Signals.MODE, IntStream.range(0, flying.count()).mapToObj(flying::mode).toList());
      } else {
        Signal signal = group.signals().get(wanted.source());
        double[] values =
            signal == null
                ? IntStream.range(0, flying.count()).mapToDouble(flying::seconds).toArray()
                : flying.read(signal);
        table.put(wanted.heading(), request.column(wanted.converted(values)));
      }
    }

    List<Object> ended = new ArrayList<>();
    List<Integer> takenOver = new ArrayList<>();
    for (int aircraft = 0; aircraft < flying.count(); aircraft++) {
      SteppedAircraft.Ending ending = flying.ending(aircraft).orElse(null);
      if (ending != null) {
        Flight flight = ending.flight();
        Judgement judgement = ending.judgement();
        ended.add(
            Json.object(
                "aircraft", aircraft,
                "run", flight.plan().draws().run(),
                "outcome", flight.outcome(),
                "verdict", judgement.verdict(),
                "reason", judgement.verdict() == Status.PASSED ? null : judgement.reason(),
                "robustness", judgement.robustness(),
                "min_agl_ft", flight.minAglFt(),
                "max_mach", flight.maxMach()));
      } else if (!flying.mode(aircraft).equals(Stick.MODE)) {
        takenOver.add(aircraft);
      }
    }
    return new Summary().put("ended", ended).put("taken_over", takenOver).put("columns", table);
  }
}
