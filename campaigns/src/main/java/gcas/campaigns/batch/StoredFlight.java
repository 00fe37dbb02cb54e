package gcas.campaigns.batch;

import static gcas.io.Suggestions.quote;

import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.campaigns.batch.Fingerprint.Input;
import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.SettingColumn;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One row of a stored batch, and whether flying it now gives the flight that the batch flew.
 *
 * @param flight the row as a scenario of its own, with the same inputs and random values
 * @param changes what has been changed since, so that this is another flight
 * @param remarks what else differs from the batch, through no change to this flight's inputs
 * @param repeatsRow whether it flies to the results in its row
 */
public record StoredFlight(
    Scenario flight, List<String> changes, List<String> remarks, boolean repeatsRow) {
  /** Lists the inputs of a comparison that this side did not take, since it fixed them itself. */
  public static final String FIXED_FILE = "runs.fixed.csv";

  /** Within one build a row repeats exactly, but a spreadsheet may have rounded its numbers. */
  private static final double ROUNDING = 1e-4;

  /** The first release had no such settings, so a column such as weight_lb was only a note. */
  private static final String ONCE_NOTES = "aircraft\\.(weight|i[xyz]{2})";

  /** Two builds' lanes agree on a height to about a foot, and on a load factor to far less. */
  private static final Map<String, Double> BETWEEN_BUILDS =
      Map.of("outcome", 0.0, "min_alt_ft", 2.0, "min_agl_ft", 2.0, "max_nz_g", 0.02);

  /**
   * Checks the files that the batch read, and flies the row as the batch did.
   *
   * @param campaign the batch's scenario, with the batch's seed
   * @param folder has the batch's {@link Fingerprint}, unless the first release wrote it
   * @param runs the file of rows
   * @param prefix begins the headings of its results, as in a comparison
   */
  public static StoredFlight of(
      Scenario campaign, Path folder, Path runs, String prefix, long run) {
    Path stored = folder.resolve(Fingerprint.FILE);
    Optional<Fingerprint> then = Optional.of(stored).filter(Files::exists).map(Fingerprint::read);
    boolean sameBuild =
        then.filter(print -> print.build().equals(Fingerprint.thisBuild())).isPresent();
    try (CsvInput csv = CsvInput.open(runs)) {
      List<Setting> known =
          campaign.settings().stream()
              .filter(setting -> then.isPresent() || !setting.path().matches(ONCE_NOTES))
              .toList();
      List<String> fixed = fixedIn(folder.resolve(FIXED_FILE));
      List<SettingColumn> columns =
          SettingColumn.find(csv, known).stream()
              .filter(column -> !fixed.contains(column.setting().path()))
              .toList();
      List<Setting> settings = columns.stream().map(SettingColumn::setting).toList();
      moveTo(run, csv);
      Case flown = new Case(run, columns.stream().mapToDouble(each -> each.read(csv)).toArray());
      Result result =
          new FlightPool(campaign, settings, campaign.seed(), 1).fly(List.of(flown)).get(0);
      Optional<String> difference = difference(csv, prefix, campaign, result, sameBuild);

      List<String> changes = new ArrayList<>();
      List<String> remarks = new ArrayList<>();
      if (then.isPresent()) {
        changes.addAll(changedFiles(then.get().files(), Fingerprint.filesOf(campaign)));
        then.get().cases().stream()
            .filter(
                file -> !Files.isRegularFile(file.path()) || !file.isSameAs(Input.of(file.path())))
            .forEach(
                file ->
                    remarks.add(
                        file.path()
                            + " has changed or gone since the batch; this flight has the inputs in its row"));
      } else if (difference.isPresent()) {
        // With no checksums, a file's date is the best evidence of why the flight differs.
        campaign.portable().files().values().stream()
            .filter(file -> file.toFile().lastModified() > runs.toFile().lastModified())
            .forEach(file -> changes.add(file + " is newer than the batch"));
      }
      if (difference.isPresent()) {
        String cause =
            sameBuild
                ? "the row, the scenario or the autopilot's code has changed"
                : "another build of gcas flew the batch";
        (sameBuild ? changes : remarks).add(difference.get() + ": " + cause);
      }
      return new StoredFlight(
          flown.alone(campaign, settings), changes, remarks, difference.isEmpty());
    }
  }

  private static List<String> fixedIn(Path file) {
    List<String> paths = new ArrayList<>();
    if (Files.exists(file)) {
      try (CsvInput csv = CsvInput.open(file)) {
        while (csv.next()) {
          paths.add(csv.text(0));
        }
      }
    }
    return paths;
  }

  private static void moveTo(long run, CsvInput csv) {
    int cell = csv.column("run");
    do {
      if (!csv.next()) {
        throw new BadInputException(csv.name() + ": has no run " + run + "; see its first column");
      }
    } while (csv.number(cell) != (double) run);
  }

  private static List<String> changedFiles(List<Input> then, List<Input> now) {
    Map<Path, String> changed = new LinkedHashMap<>();
    then.stream()
        .filter(file -> now.stream().noneMatch(file::isSameAs))
        .forEach(file -> changed.put(file.path(), " was read by the batch, but is not now"));
    now.stream()
        .filter(file -> then.stream().noneMatch(file::isSameAs))
        .forEach(
            file ->
                changed.merge(
                    file.path(),
                    " was not read by the batch",
                    (gone, added) -> " has changed since the batch"));
    return changed.entrySet().stream().map(each -> each.getKey() + each.getValue()).toList();
  }

  /** The first result that is not as the current row has it. */
  private static Optional<String> difference(
      CsvInput row, String prefix, Scenario campaign, Result result, boolean sameBuild) {
    byte[] written =
        RunsFile.format(
            csv -> {
              csv.row(RunsFile.resultHeadings(campaign));
              RunsFile.write(result, csv);
              csv.endRow();
            });
    try (CsvInput now = CsvInput.open(new ByteArrayInputStream(written), row.name())) {
      now.next();
      for (String heading : now.header()) {
        int was = row.find(prefix + heading);
        int is = now.column(heading);
        if (was < 0 || !(sameBuild || BETWEEN_BUILDS.containsKey(heading))) {
          continue;
        }
        boolean same =
            (row.isNumber(was) && now.isNumber(is))
                ? Math.abs(row.number(was) - now.number(is))
                    <= (sameBuild ? 0 : BETWEEN_BUILDS.getOrDefault(heading, 0.0))
                        + ROUNDING * Math.max(10, Math.abs(now.number(is)))
                : row.text(was).equalsIgnoreCase(now.text(is))
                    || (row.isMissing(was) && now.isMissing(is));
        if (!same) {
          return Optional.of(
              String.format(
                  "%s:%s has %s %s, but the flight now gives %s",
                  row.name(), row.line(), heading, quote(row.text(was)), quote(now.text(is))));
        }
      }
    }
    return Optional.empty();
  }
}
