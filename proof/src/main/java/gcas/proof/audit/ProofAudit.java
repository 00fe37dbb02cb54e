package gcas.proof.audit;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Simulator;
import gcas.autopilot.pilots.Gcas;
import gcas.campaigns.Searches;
import gcas.model.Angles;
import gcas.proof.BoxCell;
import gcas.proof.Proof;
import gcas.proof.ProofProblem;
import gcas.proof.flights.CellEnclosure;
import gcas.proof.flights.Claim;
import gcas.proof.flights.Obstacle;
import gcas.proof.flights.Tube;
import gcas.proof.sets.LinearForm;
import gcas.proof.sets.SetFlow;
import gcas.proof.sets.Span;
import gcas.proof.sets.Zonotope;
import gcas.scenarios.Judge;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.stl.Status;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Flies a proved cell's corners and other places the accurate way, and looks for each flight in the
 * enclosure. A tube is mostly the spread of the inputs, which would hide a wrong error term. So at
 * each tick the flight must also lie in a set of its own mode, with the inputs fixed at its values.
 */
public final class ProofAudit {
  /** For the simulator's own error, relative to 1 more than a value's size. */
  private static final double TOLERANCE = 1e-6;

  /**
   * What some cells showed. All is well if the last four are 0.
   *
   * @param notPassed flights that do not pass, though their cell was proved
   * @param outsideTube flights that left the tube, or went below its lowest altitude
   * @param outsideSets flights that at some tick were in no set, given their inputs
   * @param falseProofs cells that were proved to stay above an altitude that a flight goes below
   */
  public record Counts(
      int cells, int flights, int notPassed, int outsideTube, int outsideSets, int falseProofs) {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0);

    public Counts plus(Counts other) {
      return new Counts(
          cells + other.cells,
          flights + other.flights,
          notPassed + other.notPassed,
          outsideTube + other.outsideTube,
          outsideSets + other.outsideSets,
          falseProofs + other.falseProofs);
    }

    public int faults() {
      return notPassed + outsideTube + outsideSets + falseProofs;
    }
  }

  /** A flight, and the ticks at which it has been found in a set. */
  private record Sought(double[] inputs, Flight flight, BitSet found) {}

  private final ProofProblem problem;
  private final List<Signal> signals;
  private final Simulator simulator = new Simulator();
  private final int flightsInCell;
  private final SetFlow.Care care;

  /** With an error share below 1 the enclosures are unsound, and the audit should say so. */
  public ProofAudit(ProofProblem problem, int flightsInCell, double errorShare) {
    this.problem = problem;
    this.flightsInCell = flightsInCell;
    signals = problem.signals();
    care = new SetFlow.Care(1, errorShare);
  }

  /** Audits up to so many of the proved cells, evenly chosen. */
  public Counts of(Proof proof, int mostCells) {
    List<Proof.Part> proved =
        proof.parts().stream().filter(part -> part.answer() == Proof.Answer.PROVED).toList();
    int count = Math.min(mostCells, proved.size());
    return IntStream.range(0, count)
        .mapToObj(n -> of(proved.get(n * proved.size() / count).cell(), proof.tube()))
        .reduce(Counts.NONE, Counts::plus);
  }

  private Counts of(BoxCell cell, Tube tube) {
    Scenario scenario = problem.scenario();
    Planner planner = scenario.planner(scenario.varied());
    List<Sought> all = new ArrayList<>();
    for (double[] place : cell.places(flightsInCell, Searches.random(cell.depth()))) {
      double[] inputs = cell.valuesAt(place);
      all.add(new Sought(inputs, simulator.fly(planner.plan(inputs, 0, 0)), new BitSet()));
    }
    List<Flight> flights = all.stream().map(Sought::flight).toList();
    Judge judge = new Judge(scenario.requirements());
    boolean enclosed =
        proves(
            cell,
            problem.claims(),
            (mode, first, last, set, forms) ->
                all.forEach(sought -> seek(sought, mode, first, last, set, forms)));
    double lowest = flights.stream().mapToDouble(Flight::minAltFt).min().orElseThrow();
    double floor = lowest + TOLERANCE * Math.abs(lowest);
    Claim untrue = new Claim("", Signal.ALT, floor, Double.POSITIVE_INFINITY, 0, tube.ticks());
    return new Counts(
        1,
        all.size(),
        (int) flights.stream().filter(each -> judge.judge(each).verdict() != Status.PASSED).count(),
        (int) flights.stream().filter(each -> !holds(tube, each)).count(),
        (int) all.stream().filter(s -> enclosed && s.found().cardinality() < tube.ticks()).count(),
        proves(cell, List.of(untrue), CellEnclosure.Watcher.NONE) ? 1 : 0);
  }

  private boolean proves(BoxCell cell, List<Claim> claims, CellEnclosure.Watcher watcher) {
    try {
      new CellEnclosure(problem.family(), claims, cell.values(), care, watcher).prove();
      return true;
    } catch (Obstacle obstacle) {
      return false;
    }
  }

  private boolean holds(Tube tube, Flight flight) {
    return flight.minAltFt() >= tube.lowestAltFt()
        && IntStream.range(0, flight.rows())
            .allMatch(
                row ->
                    signals.stream()
                        .allMatch(each -> holds(tube.at(each, row), flight.value(each, row))));
  }

  private static boolean holds(Span span, double value) {
    return Math.abs(value - span.middle()) <= span.radius() + TOLERANCE * (1 + Math.abs(value));
  }

  private void seek(
      Sought sought,
      Gcas.Mode mode,
      int firstTick,
      int lastTick,
      Zonotope set,
      Function<Signal, LinearForm> forms) {
    Flight flight = sought.flight();
    double[] inputs = sought.inputs();
    if (!IntStream.range(0, inputs.length).allMatch(i -> set.input(i).contains(inputs[i]))) {
      return;
    }
    List<Span> spans =
        signals.stream().map(each -> set.rangeAt(forms.apply(each), inputs)).toList();
    for (int row = firstTick; row <= lastTick && row < flight.rows(); row++) {
      boolean inside = flight.mode(row).equals(mode.label());
      for (int s = 0; inside && s < spans.size(); s++) {
        double value = flight.value(signals.get(s), row);
        double middle = spans.get(s).middle();
        // The simulator wraps the first bank, and a set does not.
        value = signals.get(s) == Signal.PHI ? middle + Angles.wrap(value - middle) : value;
        inside = holds(spans.get(s), value);
      }
      if (inside) {
        sought.found().set(row);
      }
    }
  }
}
