package gcas.campaigns.envelope;

import gcas.io.CsvWriter;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.SettingColumn;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The lowest recoverable starting altitude at each point of a grid.
 *
 * @param stepFt each altitude is a multiple of this, and the next one down fails
 * @param cells row by row, so that x changes fastest
 */
public record SafeEnvelope(
    Scenario scenario, Sweep x, Sweep y, double stepFt, List<Recovery> cells, long simulations) {

  public SafeEnvelope {
    cells = List.copyOf(cells);
  }

  public Recovery at(int column, int row) {
    return cells.get(row * x.size() + column);
  }

  /** The settings that the scenario varies, but that stayed at their middles here. */
  public List<Setting> held() {
    List<Setting> swept =
        List.of(x.setting(), y.setting(), scenario.setting(EnvelopeMapper.ALTITUDE));
    return scenario.varied().stream().filter(setting -> !swept.contains(setting)).toList();
  }

  /** How many cells have each status that occurs. */
  public Map<Recovery.Status, Long> counts() {
    return cells.stream()
        .collect(
            Collectors.groupingBy(
                Recovery::status,
                () -> new EnumMap<>(Recovery.Status.class),
                Collectors.counting()));
  }

  /** How many cells are undecided for each reason. */
  public Map<String, Long> doubts() {
    return cells.stream()
        .filter(cell -> !cell.doubt().isEmpty())
        .collect(Collectors.groupingBy(Recovery::doubt, TreeMap::new, Collectors.counting()));
  }

  public long undecided() {
    return cells.stream().filter(cell -> !cell.doubt().isEmpty()).count();
  }

  /** Of the cells that recover. */
  public DoubleSummaryStatistics altitudesFt() {
    return cells.stream()
        .mapToDouble(Recovery::altitudeFt)
        .filter(Double::isFinite)
        .summaryStatistics();
  }

  /** A row a cell. The altitude is empty where none recovers. */
  public void write(Path file) {
    CsvWriter.write(
        file,
        csv -> {
          csv.row(
              List.of(
                  SettingColumn.heading(x.setting()),
                  SettingColumn.heading(y.setting()),
                  "alt_ft",
                  "status"));
          for (int row = 0; row < y.size(); row++) {
            for (int column = 0; column < x.size(); column++) {
              Recovery cell = at(column, row);
              csv.number(x.values().get(column)).number(y.values().get(row));
              csv.number(cell.altitudeFt()).text(cell.status().label()).endRow();
            }
          }
        });
  }
}
