package gcas.cli.options;

import gcas.cli.output.OutputFolder;
import gcas.io.BadInputException;
import gcas.reports.kit.ChartFormat;
import gcas.reports.kit.Page;
import gcas.reports.replay.Acmi;
import gcas.reports.replay.Animation;
import gcas.scenarios.ScenarioRun;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The options of every command that draws charts. */
public final class ReportOptions extends OutputOptions {
  private final Set<ChartFormat> chartFormats = EnumSet.noneOf(ChartFormat.class);
  private boolean hasOneFlight;
  private boolean acmi;
  private boolean gif;

  /** For a command that flies one flight, and so can export that too. */
  public static ReportOptions ofOneFlight() {
    ReportOptions options = new ReportOptions();
    options.hasOneFlight = true;
    return options;
  }

  @Option(
      names = "--export",
      order = 902,
      split = ",",
      paramLabel = "KIND",
      description =
          "Also write each chart as png or svg; for run and rerun, the flight as acmi (Tacview) or gif.")
  void export(List<String> kinds) {
    for (String kind : kinds) {
      switch (kind.strip().toLowerCase(Locale.ROOT)) {
        case "png" -> chartFormats.add(ChartFormat.PNG);
        case "svg" -> chartFormats.add(ChartFormat.SVG);
        case "acmi" -> acmi = true;
        case "gif" -> gif = true;
        default ->
            throw new BadInputException(
                "--export: '"
                    + kind
                    + "' is not one of png, svg"
                    + (hasOneFlight ? ", acmi, gif" : ""));
      }
      if ((acmi || gif) && !hasOneFlight) {
        throw new BadInputException(
            "--export: "
                + kind
                + " shows one flight, so use it with gcas run or gcas rerun; here, give png or svg");
      }
    }
  }

  /** Writes the page and its charts, as far as they are wanted. */
  public void report(OutputFolder folder, Supplier<Page> report) {
    if (wantsReport() || !chartFormats.isEmpty()) {
      Page page = report.get();
      if (wantsReport()) {
        page.write(folder.report());
      }
      for (ChartFormat format : chartFormats) {
        page.writeCharts(format, name -> folder.file("charts/" + name));
      }
    }
  }

  public void exportFlight(OutputFolder folder, ScenarioRun run) {
    if (acmi) {
      Acmi.write(run, folder.file("flight.acmi"));
    }
    if (gif) {
      Animation.write(run, folder.file("flight.gif"));
    }
  }
}
