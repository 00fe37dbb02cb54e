package gcas.proof;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Simulator;
import gcas.campaigns.Result;
import gcas.campaigns.Searches;
import gcas.proof.flights.Tube;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What an attempt to prove a box found.
 *
 * @param parts the cells, which together make up the box
 * @param tube holds every flight of the cells that are proved
 * @param witness a flight that fails or else one that is undecided, flown the accurate way
 * @param timedOut whether the time limit stopped the search
 * @param attempts how many cells were tried, with those that were then cut
 */
public record Proof(
    Scenario scenario,
    List<Part> parts,
    Tube tube,
    Optional<Result> witness,
    boolean timedOut,
    long attempts) {

  /** What is known of a box, or of a cell. */
  public enum Answer {
    /** Every flight passes. */
    PROVED,
    /** A flight fails. */
    FALSIFIED,
    UNDECIDED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * One cell.
   *
   * @param reason why it is not proved
   * @param lowestAltFt if it is proved, an altitude that none of its flights goes below
   */
  public record Part(BoxCell cell, Answer answer, String reason, OptionalDouble lowestAltFt) {}

  public Answer answer() {
    if (witness.isPresent()) {
      return witness.get().violated() ? Answer.FALSIFIED : Answer.UNDECIDED;
    }
    return count(Answer.PROVED) == parts.size() ? Answer.PROVED : Answer.UNDECIDED;
  }

  /** Why the box is not proved, or empty if it is. */
  public String reason() {
    if (witness.isPresent()) {
      String what = witness.get().violated() ? "a flight fails: " : "a flight is undecided: ";
      return what + witness.get().judgement().reason();
    }
    return timedOut
        ? "the time ran out"
        : parts.stream()
            .filter(part -> part.answer() != Answer.PROVED)
            .collect(
                Collectors.groupingBy(
                    Part::reason, TreeMap::new, Collectors.summingDouble(p -> p.cell().share())))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse("");
  }

  public long count(Answer answer) {
    return parts.stream().filter(part -> part.answer() == answer).count();
  }

  /** The share of the box's volume that is proved. It is 1 only if all is. */
  public double provedShare() {
    double share =
        parts.stream()
            .filter(part -> part.answer() == Answer.PROVED)
            .mapToDouble(part -> part.cell().share())
            .sum();
    return answer() == Answer.PROVED ? 1 : Math.min(share, Math.nextDown(1.0));
  }

  /** If the box is proved, an altitude that no flight in it goes below. */
  public OptionalDouble minAltBoundFt() {
    return answer() == Answer.PROVED
        ? OptionalDouble.of(tube.lowestAltFt())
        : OptionalDouble.empty();
  }

  /** The witness as a scenario of its own, which {@code gcas run} flies to the same bits. */
  public Optional<Scenario> witnessScenario() {
    return witness.map(result -> result.flown().alone(scenario, scenario.varied()));
  }

  /** Up to so many flights from the cells that are proved, with the tube's signals recorded. */
  public List<Flight> sample(int count) {
    List<BoxCell> proved =
        parts.stream()
            .filter(part -> part.answer() == Answer.PROVED)
            .sorted(Comparator.comparingDouble(part -> part.lowestAltFt().orElseThrow()))
            .map(Part::cell)
            .toList();
    BoxCell box = BoxCell.whole(scenario.variations());
    List<double[]> places = box.places(count, Searches.random(scenario.seed()));
    Planner planner = scenario.planner(scenario.varied());
    Simulator simulator = new Simulator(Set.copyOf(tube.signals()));
    List<Flight> flights = new ArrayList<>();
    for (int n = 0; n < places.size() && !proved.isEmpty(); n++) {
      // The box's own corners and random places, where they are proved; or else those of a cell.
      double[] inBox = box.valuesAt(places.get(n));
      double[] values =
          proved.stream().anyMatch(cell -> cell.holds(inBox))
              ? inBox
              : proved.get(n * proved.size() / places.size()).valuesAt(places.get(n));
      flights.add(simulator.fly(planner.plan(values, scenario.seed(), scenario.run())));
    }
    return flights;
  }
}
