package gcas.reports;

import gcas.campaigns.envelope.Recovery;
import gcas.campaigns.envelope.SafeEnvelope;
import gcas.campaigns.envelope.Sweep;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Tone;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page for a safe envelope: a contour chart, and a table of some of its cells. */
public final class EnvelopeReport {
  private static final int MOST_COLUMNS = 8;
  private static final int MOST_ROWS = 17;

  private final SafeEnvelope envelope;
  private final double[] x;
  private final double[] y;

  private EnvelopeReport(SafeEnvelope envelope) {
    this.envelope = envelope;
    x = shown(envelope.x());
    y = shown(envelope.y());
  }

  public static String headline(SafeEnvelope envelope) {
    long undecided = envelope.undecided();
    return Format.count(envelope.altitudesFt().getCount())
        + " of "
        + Format.number(envelope.cells().size())
        + " cells recover"
        + (undecided == 0
            ? ""
            : ", and " + Format.count(undecided) + VerdictText.undecided(undecided));
  }

  public static String detail(SafeEnvelope envelope) {
    StringBuilder text = new StringBuilder(heights(envelope));
    envelope
        .doubts()
        .forEach(
            (why, cells) -> text.append(" In " + Format.count(cells, "cell") + ", " + why + "."));
    return text.toString();
  }

  private static String heights(SafeEnvelope envelope) {
    DoubleSummaryStatistics altitudes = envelope.altitudesFt();
    return altitudes.getCount() == 0
        ? "No starting altitude is shown to save any of them."
        : (envelope.undecided() == 0 ? "They" : "Those that recover")
            + " need from "
            + feet(altitudes.getMin())
            + " to "
            + feet(altitudes.getMax())
            + ", found to "
            + feet(envelope.stepFt())
            + ".";
  }

  public static Page of(SafeEnvelope envelope) {
    EnvelopeReport report = new EnvelopeReport(envelope);
    long lost = envelope.cells().size() - envelope.altitudesFt().getCount();
    Tone tone = lost == 0 ? Tone.GOOD : envelope.undecided() > 0 ? Tone.DOUBTFUL : Tone.NEUTRAL;
    return new Page("Envelope: " + envelope.scenario().name())
        .verdict(tone, headline(envelope), detail(envelope))
        .figure(report.chart())
        .heading("Lowest recoverable starting altitude (ft)")
        .paragraph(
            "Across: "
                + label(envelope.x())
                + ". The file envelope.csv has every cell, where this table may have only some.")
        .table(report.table())
        .heading("Scenario")
        .listing(envelope.scenario().toYaml());
  }

  private Chart chart() {
    double[][] altitudes = new double[y.length][x.length];
    for (int row = 0; row < y.length; row++) {
      for (int column = 0; column < x.length; column++) {
        altitudes[row][column] = envelope.at(column, row).altitudeFt();
      }
    }
    Chart chart =
        new Chart("Lowest recoverable starting altitude", label(envelope.x()), label(envelope.y()))
            .height(620)
            .contours("ft", "no altitude found", x, y, altitudes);
    for (Recovery.Status status : envelope.counts().keySet()) {
      if (status != Recovery.Status.RECOVERS) {
        int[] cells =
            IntStream.range(0, envelope.cells().size())
                .filter(cell -> envelope.cells().get(cell).status() == status)
                .toArray();
        chart.points(
            "none: " + status.description(),
            Arrays.stream(cells).mapToDouble(cell -> x[cell % x.length]).toArray(),
            Arrays.stream(cells).mapToDouble(cell -> y[cell / x.length]).toArray());
      }
    }
    return chart;
  }

  private PageTable table() {
    int[] columns = some(x.length, MOST_COLUMNS);
    Stream<String> headings = Arrays.stream(columns).mapToObj(column -> Format.number(x[column]));
    PageTable table =
        new PageTable(
            Stream.concat(Stream.of(label(envelope.y())), headings).toArray(String[]::new));
    for (int row : some(y.length, MOST_ROWS)) {
      Stream<Object> cells = Arrays.stream(columns).mapToObj(c -> content(envelope.at(c, row)));
      table.row(Stream.concat(Stream.of(Format.number(y[row])), cells).toArray());
    }
    return table;
  }

  private static Object content(Recovery cell) {
    return cell.status() == Recovery.Status.RECOVERS
        ? cell.altitudeFt()
        : Cell.status(Tone.NEUTRAL, cell.status().description());
  }

  /** Evenly spread indices, with the first and the last. */
  private static int[] some(int count, int most) {
    int taken = Math.min(count, most);
    return IntStream.range(0, taken).map(i -> i * (count - 1) / (taken - 1)).toArray();
  }

  private static double[] shown(Sweep sweep) {
    return sweep.values().stream()
        .mapToDouble(value -> CampaignParts.shown(sweep.setting(), value))
        .toArray();
  }

  private static String label(Sweep sweep) {
    return CampaignParts.label(sweep.setting());
  }

  private static String feet(double value) {
    return Format.number(value, 7) + " ft";
  }
}
