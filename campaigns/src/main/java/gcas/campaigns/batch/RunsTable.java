package gcas.campaigns.batch;

import gcas.campaigns.Result;
import gcas.scenarios.Judgement;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.SettingColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * What {@code runs.csv} would hold, in memory and without notes.
 *
 * @param labels each column of text by its heading
 * @param numbers each numeric column by its heading, in the units inside
 */
public record RunsTable(
    Findings findings, Map<String, List<String>> labels, Map<String, double[]> numbers) {
  public static RunsTable fly(Batch batch) {
    Map<String, ToDoubleFunction<Result>> cells = new LinkedHashMap<>();
    cells.put("run", result -> (double) result.flown().run());
    List<Setting> settings = batch.cases().settings();
    for (Setting setting : settings) {
      int place = settings.indexOf(setting);
      cells.put(SettingColumn.heading(setting), result -> result.flown().values()[place]);
    }
    cells.put("min_alt_ft", Result::minAltFt);
    cells.put("min_agl_ft", Result::minAglFt);
    cells.put("max_nz_g", Result::maxNz);
    cells.put("robustness", Result::robustness);
    List<FlightFigure> figures = batch.scenario().figures();
    for (FlightFigure figure : figures) {
      int place = figures.indexOf(figure);
      cells.put(figure.column(), result -> result.figures()[place]);
    }

    cells.put("max_mach", Result::maxMach);
    Map<String, Function<Result, String>> words = new LinkedHashMap<>();
    words.put("outcome", result -> result.outcome().label());
    words.put("verdict", result -> result.verdict().label());
    words.put("reason", result -> result.judgement().reason());
    for (int i = 0; i < batch.scenario().requirements().size(); i++) {
      int place = i;
      Function<Result, Judgement.Score> score =
          result -> result.judgement().requirements().get(place);
      words.put("verdict_" + (i + 1), result -> score.apply(result).verdict().label());
      cells.put("robustness_" + (i + 1), result -> score.apply(result).robustness());
    }

    List<Result> results = new ArrayList<>();
    Findings findings = batch.fly(results::add);
    Map<String, double[]> numbers = new LinkedHashMap<>();
    cells.forEach(
        (heading, cell) -> numbers.put(heading, results.stream().mapToDouble(cell).toArray()));
    Map<String, List<String>> labels = new LinkedHashMap<>();
    words.forEach((heading, cell) -> labels.put(heading, results.stream().map(cell).toList()));
    return new RunsTable(findings, labels, numbers);
  }
}
