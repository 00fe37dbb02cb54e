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
import gcas.scenarios.Judge;
import gcas.scenarios.Judgement;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.log.Signals;
import gcas.scenarios.pilots.CommandPart;
import gcas.scenarios.stl.Status;
import gcas.scenarios.vary.Columns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The server's ops that step aircraft. It has one squadron at a time. */
final class ServedSteps {
  private static final int MOST_AIRCRAFT = 100_000;
  private static final int MOST_TICKS = 1_000_000;
  private static final String TIME = Signals.TIME.heading();

  private static final List<String> HEADINGS =
      Stream.concat(Stream.of(TIME, Signals.MODE), Stream.of(Signal.values()).map(Signal::column))
          .toList();

  private static final List<String> USUAL =
      HEADINGS.subList(0, 2 + StateVariable.COUNT).stream()
          .filter(heading -> !heading.equals(Signals.MODE))
          .toList();

  private final ServedFlights flights;
  private final Judge judge = new Judge(List.of());
  private @Nullable SteppedAircraft squadron;
  private List<String> wanted = List.of();
  private List<Signal> signals = List.of();

  ServedSteps(ServedFlights flights) {
    this.flights = flights;
  }

  Summary start(Request request) {
    request.allow("scenario", "set", "seed", "count", "cases", "under", "signals");
    List<String> headings = request.signals(HEADINGS).orElse(USUAL);
    List<Signal> read =
        Stream.of(Signal.values()).filter(signal -> headings.contains(signal.column())).toList();
    String guardian = request.get("under").map(Request::yaml).orElse("");
    Scenario scenario =
        flights.scenario(request, List.of("autopilot=outside", "autopilot.under=" + guardian));
    GivenCases cases = ServedFlights.givenCases(request, scenario, "count", MOST_AIRCRAFT);
    Planner planner = scenario.planner(cases.settings());
    squadron =
        new SteppedAircraft(
            (int) cases.count(),
            run -> planner.plan(cases.numbered(run).values(), scenario.seed(), run),
            read);
    wanted = headings;
    signals = read;
    return reply(request, squadron);
  }

  Summary step(Request request) {
    request.allow("commands", "ticks");
    SteppedAircraft flying = started();
    int ticks = request.count("ticks", MOST_TICKS).orElse(1);
    flying.command(
        new Columns(request.columns("commands"), CommandPart.settings(), flying.count()));
    squadron = null; // If a user's guardian throws, its lanes stay in the middle of a tick.
    flying.step(ticks);
    squadron = flying;
    return reply(request, flying);
  }

  Summary reset(Request request) {
    request.allow("aircraft");
    SteppedAircraft flying = started();
    int count = flying.count();
    flying.reset(
        request
            .numbers("aircraft")
            .map(numbers -> Arrays.stream(numbers).mapToInt(number -> index(number, count)))
            .orElse(IntStream.range(0, count))
            .toArray());
    return reply(request, flying);
  }

  private static int index(double number, int count) {
    if (!(number >= 0 && number < count && number == Math.rint(number))) {
      throw new BadInputException(
          "aircraft are numbered from 0 to " + (count - 1) + ", not " + Numbers.brief(number));
    }
    return (int) number;
  }

  private SteppedAircraft started() {
    if (squadron == null) {
      throw new BadInputException("no aircraft are ready; send the op start first");
    }
    return squadron;
  }

  private Summary reply(Request request, SteppedAircraft flying) {
    Map<String, Object> table = new LinkedHashMap<>();
    if (wanted.contains(TIME)) {
      double[] seconds = new double[flying.count()];
      Arrays.setAll(seconds, flying::seconds);
      table.put(TIME, request.column(seconds));
    }
    if (wanted.contains(Signals.MODE)) {
      table.put(Signals.MODE, IntStream.range(0, flying.count()).mapToObj(flying::mode).toList());
    }
    signals.forEach(signal -> table.put(signal.column(), request.column(flying.read(signal))));

    List<Object> ended = new ArrayList<>();
    List<Integer> takenOver = new ArrayList<>();
    for (int aircraft = 0; aircraft < flying.count(); aircraft++) {
      Flight flight = flying.landed(aircraft).orElse(null);
      if (flight != null) {
        Judgement judgement = judge.judge(flight);
        ended.add(
            Json.object(
                "aircraft", aircraft,
                "run", flight.plan().draws().run(),
                "outcome", flight.outcome(),
                "verdict", judgement.verdict(),
                "reason", judgement.verdict() == Status.PASSED ? null : judgement.reason(),
                "min_agl_ft", flight.minAglFt(),
                "max_mach", flight.maxMach()));
      } else if (!flying.mode(aircraft).equals(Stick.MODE)) {
        takenOver.add(aircraft);
      }
    }
    return new Summary().put("ended", ended).put("taken_over", takenOver).put("columns", table);
  }
}
