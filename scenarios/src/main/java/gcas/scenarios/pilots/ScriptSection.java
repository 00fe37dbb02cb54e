package gcas.scenarios.pilots;

import gcas.autopilot.Command;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Script;
import gcas.io.BadInputException;
import gcas.model.Controls;
import gcas.scenarios.sections.DurationSection;
import gcas.scenarios.sections.TimeCurves;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import gcas.tables.TimeCurve;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Reads an autopilot of type {@code script}, which has {@code rows}, a file, or control points. */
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
  private final TimeCurves curves;
  private final String place;

  ScriptSection(Section script) {
    between = script.choice("between", Script.Between.class).orElse(Script.Between.HOLD);
    rows = script.sections(ROWS).stream().map(Row::read).toList();
    Optional<Path> file = script.file(FILE);
    if (file.isPresent() && !rows.isEmpty()) {
      throw script.error(FILE, "cannot stand beside rows; remove one");
    }
    place = script.place(Section.TYPE);
    curves = new TimeCurves(script);
    CommandPart.settings()
        .forEach(part -> curves.read(part.path(), part.dimension(), part.range()));
    boolean tabled = file.isPresent() || !rows.isEmpty();
    if (tabled && !curves.isEmpty()) {
      throw script.error(
          file.isPresent() ? FILE : ROWS, "cannot stand beside control points; remove one");
    }
    if (!tabled && curves.isEmpty()) {
      throw script.missing(ROWS, "[{at: 1 s, nz: 2}]");
    }
    fromFile = file.map(ScriptFile::read);
  }

  @Override
  public Script guidance(double[] values, FlightPlan.Builder plan) {
    Controls trim = plan.build().trimControls();
    if (!curves.isEmpty()) {
      return new Script(shaped(curves.in(values, plan)), between, trim);
    }
    return new Script(fromFile.orElseGet(() -> timed(values)), between, trim);
  }

  /**
   * A row at the tick of each point. Held points share the time equally, so their last begins
   * before its end. Ramps run from the start of the time to its end.
   */
  private List<Script.Row> shaped(List<TimeCurve> parts) {
    SortedSet<Integer> ticks = new TreeSet<>();
    for (TimeCurve part : parts) {
      for (int point = 0; point < part.points().size(); point++) {
        ticks.add(tickOf(point, part));
      }
    }
    List<Script.Row> shaped = new ArrayList<>(ticks.size());
    int[] begun = new int[parts.size()];
    double[] given = new double[parts.size()];
    for (int tick : ticks) {
      for (int i = 0; i < given.length; i++) {
        TimeCurve part = parts.get(i);
        while (begun[i] < part.points().size() && tickOf(begun[i], part) <= tick) {
          begun[i]++;
        }
        given[i] = part.isEmpty() ? Double.NaN : valueAt(tick, part, begun[i] - 1);
      }
      try {
        Command command = CommandPart.command(given, Command.NEUTRAL, Script.AT_TRIM);
        shaped.add(new Script.Row(Ticks.seconds(tick), command));
      } catch (BadInputException e) {
        throw e.at(place);
      }
    }
    return shaped;
  }

  private int tickOf(int point, TimeCurve part) {
    int spans = part.points().size() - (between == Script.Between.RAMP ? 1 : 0);
    return point == 0 ? 0 : Ticks.from(part.lastSeconds() * point / spans);
  }

  private double valueAt(int tick, TimeCurve part, int lastBegun) {
    boolean ramping = between == Script.Between.RAMP && tick > tickOf(lastBegun, part);
    return ramping ? part.at(Ticks.seconds(tick)) : part.points().get(lastBegun);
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
