package gcas.reports;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.campaigns.Case;
import gcas.proof.Proof;
import gcas.proof.Proof.Answer;
import gcas.proof.ProofProblem;
import gcas.proof.flights.Claim;
import gcas.proof.flights.Tube;
import gcas.proof.sets.Span;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.reports.kit.Tone;
import gcas.scenarios.log.Signals;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The page for a proof: its answer, the tube that holds the flights, and the cells. */
public final class ProofReport {
  private static final int SAMPLED_FLIGHTS = 32;
  private static final int MOST_INPUTS = 4;
  private static final String TUBE = "every flight lies here";
  private static final String SAMPLE = "sampled flights";

  private ProofReport() {}

  public static String headline(Proof proof) {
    return Format.capitalised(proof.answer().label());
  }

  public static String detail(Proof proof) {
    if (proof.answer() == Answer.PROVED) {
      return "Every flight in the box passes, and none goes below " + bound(proof.tube()) + ".";
    }
    String share = proof.provedShare() > 0 ? " " + share(proof) + " of the box is proved." : "";
    return Format.capitalised(proof.reason()) + "." + share;
  }

  /** Rounded down, so that it is still true. */
  public static String share(Proof proof) {
    return Format.number(Math.floor(proof.provedShare() * 1e5) / 1e3, 6) + "%";
  }

  private static String bound(Tube tube) {
    return Format.number(Math.floor(tube.lowestAltFt() * 100) / 100, 8) + " ft";
  }

  /**
   * It links to the report of any flight that does not pass, {@code flight.html}.
   *
   * @param axes the inputs to draw the cells over, two at a time; if none, those that are cut most
   */
  public static Page of(ProofProblem problem, Proof proof, List<Setting> axes) {
    Page page = new Page("Proof: " + proof.scenario().name());
    page.verdict(tone(proof.answer()), headline(proof), detail(proof));
    if (!proof.scenario().requirements().isEmpty()) {
      PageTable required = new PageTable("Required of every flight");
      proof.scenario().requirements().forEach(each -> required.row(Cell.code(each.text())));
      page.table(required);
    }
    page.facts(
            "Share proved", share(proof),
            "Cells proved", proof.count(Answer.PROVED),
            "Cells with a failure", proof.count(Answer.FALSIFIED),
            "Cells undecided", proof.count(Answer.UNDECIDED))
        .paragraph(
            "The box is every combination of the inputs below. It is cut into smaller boxes, called cells, and each is proved on its own. A proof is about the equations of this model, and not about an aircraft.");
    inputs(page, problem, proof);
    if (!proof.tube().isEmpty()) {
      List<Flight> flights = proof.sample(SAMPLED_FLIGHTS);
      List<Chart> tubes =
          problem.signals().stream().map(each -> tube(problem, proof, each, flights)).toList();
      page.heading(proof.answer() == Answer.PROVED ? "The tube" : "The tube of the proved part")
          .paragraph(
              "The tube is a pair of bounds on each signal, at each moment, that no flight of a proved cell can leave.")
          .figure(tubes.get(0).height(340))
          .figures(tubes.subList(1, tubes.size()));
    }
    if (proof.parts().size() > 1) {
      page.heading("The cells")
          .paragraph(
              "The worst cells lie on top, so a place shows as proved only if it is proved for every value of the other inputs.")
          .figures(cells(proof, axes));
    }
    return page.heading("Scenario").listing(proof.scenario().toYaml());
  }

  private static Tone tone(Answer answer) {
    return switch (answer) {
      case PROVED -> Tone.GOOD;
      case FALSIFIED -> Tone.BAD;
      case UNDECIDED -> Tone.DOUBTFUL;
    };
  }

  private static void inputs(Page page, ProofProblem problem, Proof proof) {
    List<Setting> inputs = proof.scenario().varied();
    String witness = proof.answer() == Answer.FALSIFIED ? "Counterexample" : "Undecided flight";
    PageTable table =
        proof.witness().isPresent()
            ? new PageTable("Input", "From", "To", witness)
            : new PageTable("Input", "From", "To");
    for (int i = 0; i < inputs.size(); i++) {
      Dimension unit = inputs.get(i).dimension();
      Span range = problem.box().values(i);
      List<Object> row = new ArrayList<>();
      row.add(Cell.code(inputs.get(i).path()));
      row.add(unit.brief(range.low()));
      row.add(unit.brief(range.high()));
      if (proof.witness().isPresent()) {
        row.add(unit.brief(proof.witness().get().flown().values()[i]));
      }
      table.row(row.toArray());
    }
    if (!inputs.isEmpty()) {
      page.table(table);
    }
    proof
        .witnessScenario()
        .map(flight -> CampaignParts.linkToFlight(page, "its report", flight, "flight.html"))
        .ifPresent(link -> page.facts(witness, link));
  }

  private static Chart tube(
      ProofProblem problem, Proof proof, Signal signal, List<Flight> flights) {
    Dimension dimension = Signals.of(signal).dimension();
    Tube tube = proof.tube();
    double[] times = IntStream.range(0, tube.ticks()).mapToDouble(Ticks::seconds).toArray();
    Chart chart =
        Chart.overTime(LogCharts.title(signal.label()), dimension.customary().symbol())
            .colour(TUBE, Palette.series(0))
            .colour(SAMPLE, Palette.faded(Palette.INK, 0.35))
            .band(TUBE, times, edge(tube, signal, Span::low), edge(tube, signal, Span::high));
    for (Flight flight : flights) {
      chart.line(SAMPLE, times, LogCharts.readable(dimension, flight.column(signal)));
    }
    // A limit that is far off would flatten the tube.
    Span seen =
        IntStream.range(0, tube.ticks())
            .mapToObj(tick -> tube.at(signal, tick))
            .reduce(Span::hull)
            .orElseThrow();
    for (Claim claim : problem.claims()) {
      DoubleStream.of(claim.above(), claim.below())
          .filter(limit -> claim.signal() == signal)
          .filter(limit -> Math.abs(limit - seen.middle()) < 3 * seen.width())
          .forEach(
              limit -> chart.level("limit", dimension.fromInside(limit, dimension.customary())));
    }
    return chart;
  }

  private static double[] edge(Tube tube, Signal signal, ToDoubleFunction<Span> end) {
    return LogCharts.readable(
        Signals.of(signal).dimension(),
        IntStream.range(0, tube.ticks())
            .mapToObj(tick -> tube.at(signal, tick))
            .mapToDouble(end)
            .toArray());
  }

  private static List<Chart> cells(Proof proof, List<Setting> axes) {
    List<Setting> inputs = proof.scenario().varied();
    List<Integer> shown =
        axes.isEmpty()
            ? IntStream.range(0, inputs.size())
                .boxed()
                .sorted(Comparator.comparingDouble(input -> widths(proof, input)))
                .limit(MOST_INPUTS)
                .sorted()
                .toList()
            : axes.stream().map(inputs::indexOf).toList();
    if (shown.size() == 1) {
      return List.of(cells(proof, shown.get(0), -1));
    }
    List<Chart> charts = new ArrayList<>();
    for (int x = 0; x < shown.size(); x++) {
      for (int y = x + 1; y < shown.size(); y++) {
        charts.add(cells(proof, shown.get(x), shown.get(y)));
      }
    }
    return charts;
  }

  private static double widths(Proof proof, int input) {
    return proof.parts().stream()
        .mapToDouble(part -> part.cell().shares().get(input).width())
        .sum();
  }

  /** With no second input, y is -1. */
  private static Chart cells(Proof proof, int x, int y) {
    List<Setting> inputs = proof.scenario().varied();
    String up = y < 0 ? "" : CampaignParts.label(inputs.get(y));
    String title = inputs.get(x).path() + (y < 0 ? "" : " and " + inputs.get(y).path());
    Chart chart = new Chart("Over " + title, CampaignParts.label(inputs.get(x)), up).height(300);
    for (Answer answer : List.of(Answer.PROVED, Answer.UNDECIDED, Answer.FALSIFIED)) {
      List<Rectangle2D> areas =
          proof.parts().stream()
              .filter(part -> part.answer() == answer)
              .map(
                  part -> area(side(proof, part, x), y < 0 ? new Span(0, 1) : side(proof, part, y)))
              .distinct()
              .sorted(Comparator.comparingDouble(area -> -area.getWidth() * area.getHeight()))
              .toList();
      String name = answer == Answer.FALSIFIED ? "holds a failure" : answer.label();
      if (!areas.isEmpty()) {
        chart.colour(name, colour(answer)).rectangles(name, areas);
      }
    }
    if (proof.answer() == Answer.FALSIFIED && y >= 0) {
      List<Case> flown = List.of(proof.witness().orElseThrow().flown());
      chart
          .colour("counterexample", Palette.INK)
          .points(
              "counterexample",
              CampaignParts.shown(inputs.get(x), flown, x),
              CampaignParts.shown(inputs.get(y), flown, y));
    }
    return chart;
  }

  private static Color colour(Answer answer) {
    return switch (answer) {
      case PROVED -> Palette.GOOD;
      case FALSIFIED -> Palette.BAD;
      case UNDECIDED -> Palette.QUIET;
    };
  }

  private static Span side(Proof proof, Proof.Part part, int input) {
    Setting setting = proof.scenario().varied().get(input);
    Span values = part.cell().values(input);
    return new Span(
        CampaignParts.shown(setting, values.low()), CampaignParts.shown(setting, values.high()));
  }

  private static Rectangle2D area(Span x, Span y) {
    return new Rectangle2D.Double(x.low(), y.low(), x.width(), y.width());
  }
}
