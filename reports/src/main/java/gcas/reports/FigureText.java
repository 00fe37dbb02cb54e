package gcas.reports;

import java.util.List;

/**
 * The words for a further column of a batch's {@code runs.csv}.
 *
 * @param label short enough for the terminal and for a chart's title
 */
public record FigureText(String column, String label, String unit, String meaning) {
  /** The first whose column ends a heading is taken, so nuisance_triggers precedes triggers. */
  private static final List<FigureText> KNOWN =
      List.of(
          new FigureText("saves", "saves", "", "flights that needed the Auto-GCAS, and recovered"),
          new FigureText("crashes", "crashes", "", "flights that hit the ground"),
          new FigureText(
              "nuisance_triggers", "nuisances", "", "take-overs that came needlessly early"),
          new FigureText("triggers", "triggers", "", "times that the Auto-GCAS took over"),
          new FigureText("trigger_s", "first trigger", "s", "when it first took over"),
          new FigureText(
              "trigger_descent_ft_s",
              "descent at trigger",
              "ft/s",
              "the rate of descent when it first took over"),
          new FigureText(
              "time_available_s",
              "time available",
              "s",
              "how much later the first escape could have begun"),
          new FigureText(
              "alarms", "alarms", "", "changes that the monitor noticed, mode switches included"),
          new FigureText(
              "first_alarm_s", "first alarm", "s", "when the monitor first noticed a change"),
          new FigureText(
              "min_distance_ft", "least distance", "ft", "how near any two aircraft came"),
          new FigureText(
              "waypoints_missed", "waypoints missed", "", "waypoints that were never reached"),
          new FigureText(
              "unknown_ground",
              "unknown ground",
              "",
              "flights that met ground which the map lacks"));

  /** Another aircraft's column begins with its name, and so does the label. */
  public static FigureText of(String column) {
    for (FigureText known : KNOWN) {
      if (("_" + column).endsWith("_" + known.column)) {
        String aircraft = column.substring(0, column.length() - known.column.length());
        return new FigureText(
            column, aircraft.replaceFirst("_$", ": ") + known.label, known.unit, known.meaning);
      }
    }
    return new FigureText(column, column, "", "");
  }
}
