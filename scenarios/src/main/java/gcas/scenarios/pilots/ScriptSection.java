package gcas.scenarios.pilots;

import gcas.autopilot.Command;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Script;
import gcas.io.BadInputException;
import gcas.model.Controls;
import gcas.scenarios.sections.DurationSection;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads an autopilot of type {@code script}, whose table is under {@code rows} or in a file. */
final class ScriptSection implements AutopilotSection {
  private static final String ROWS = "rows";
  private static final String FILE = "file";

  private record Row(Setting at, List<Setting> channels, String place) {
    static Row read(Section row) {
      return new Row(
          row.required("at", Dimension.TIME, DurationSection.TIMES),
          CommandPart.settings().stream()
              .map(channel -> row.optional(channel.path(), channel.dimension(), channel.range()))
              .toList(),
          row.place("at"));
    }
  }

  private final Script.Between between;
  private final List<Row> rows;
  private final Optional<List<Script.Row>> fromFile;

  ScriptSection(Section script) {
    between = script.choice("between", Script.Between.class).orElse(Script.Between.HOLD);
    rows = script.sections(ROWS).stream().map(Row::read).toList();
    Optional<Path> file = script.file(FILE);
    if (file.isPresent() && !rows.isEmpty()) {
      throw script.error(FILE, "cannot stand beside rows; remove one");
    }
    if (file.isEmpty() && rows.isEmpty()) {
      throw script.missing(ROWS, "[{at: 1 s, nz: 2}]");
    }
    fromFile = file.map(ScriptFile::read);
  }

  @Override
  public Script guidance(double[] values, FlightPlan.Builder plan) {
    Controls trim = plan.build().trimControls();
    return new Script(fromFile.orElseGet(() -> timed(values)), between, trim);
  }

  /** Times can be varied, so only a flight's values settle the order of the rows. */
  private List<Script.Row> timed(double[] values) {
    List<Row> inOrder = new ArrayList<>(rows);
    inOrder.sort(Comparator.comparingDouble(row -> row.at.in(values)));
    List<Script.Row> timed = new ArrayList<>(rows.size());
    Command command = Command.NEUTRAL;
    for (Row row : inOrder) {
      try {
        command = CommandPart.command(Setting.each(row.channels, values), command, Script.AT_TRIM);
      } catch (BadInputException e) {
        throw e.at(row.place);
      }
      timed.add(new Script.Row(row.at.in(values), command));
    }
    return timed;
  }

  @Override
  public List<String> modes() {
    return List.of(Script.MODE);
  }
}
