package gcas.proof;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.io.CsvWriter;
import gcas.proof.flights.Tube;
import gcas.proof.sets.Span;
import gcas.scenarios.log.Signals;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.SettingColumn;
import java.nio.file.Path;
import java.util.List;

/** A proof's tube and cells as CSV files. A column's name ends in its unit. */
public final class ProofFiles {
  private ProofFiles() {}

  /** A row for each tick, with the lowest and highest value of each signal. */
  public static void writeTube(Tube tube, Path file) {
    CsvWriter.write(
        file,
        csv -> {
          csv.text(Signals.TIME.heading());
          tube.signals().forEach(signal -> ends(csv, signal.column()));
          csv.endRow();
          for (int tick = 0; tick < tube.ticks(); tick++) {
            csv.number(Ticks.seconds(tick));
            for (Signal signal : tube.signals()) {
              ends(csv, tube.at(signal, tick));
            }
            csv.endRow();
          }
        });
  }

  /** A row for each cell, with the lowest and highest value of each input. */
  public static void writeCells(Proof proof, Path file) {
    List<Setting> inputs = proof.scenario().varied();
    CsvWriter.write(
        file,
        csv -> {
          inputs.forEach(input -> ends(csv, SettingColumn.heading(input)));
          csv.text("verdict").text("share").text("min_alt_bound_ft").text("reason").endRow();
          for (Proof.Part part : proof.parts()) {
            part.cell().values().forEach(values -> ends(csv, values));
            csv.text(part.answer().label()).number(part.cell().share());
            part.lowestAltFt().ifPresentOrElse(csv::number, csv::empty);
            csv.text(part.reason()).endRow();
          }
        });
  }

  private static void ends(CsvWriter csv, String column) {
    csv.text("low_" + column).text("high_" + column);
  }

  private static void ends(CsvWriter csv, Span values) {
    csv.number(values.low()).number(values.high());
  }
}
