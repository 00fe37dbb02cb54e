package gcas.cli.learning;

import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.predictor.monitor.Alarm;
import gcas.reports.kit.Format;
import gcas.scenarios.log.LogFindings;
import java.util.List;
import java.util.Locale;

/** How a monitored log appears in a summary. */
final class MonitorSummary {
  private static final int ALARMS_SHOWN = 20;

  private MonitorSummary() {}

  static Summary of(LogFindings findings) {
    List<Alarm> alarms = findings.alarms();
    Summary summary =
        new Summary()
            .put("rows", findings.rows())
            .put("alarms_s", alarms.stream().map(Alarm::seconds).toList())
            .put(
                "alarms",
                alarms.stream()
                    .map(
                        a ->
                            Json.object(
                                "t_s", a.seconds(), "states", a.moved(), "cause", a.cause()))
                    .toList())
            .put("alarm_count", findings.alarmCount())
            .line(
                Format.count(findings.alarmCount(), "alarm")
                    + " in "
                    + Format.count(findings.rows(), "row"));
    for (Alarm alarm : alarms.subList(0, Math.min(alarms.size(), ALARMS_SHOWN))) {
      summary.row(String.format(Locale.ROOT, "%.3f s", alarm.seconds()), alarm.description());
    }
    if (alarms.size() > ALARMS_SHOWN) {
      summary.row("...", "predictions.csv marks the rest");
    }
    for (LogFindings.Flaw flaw : LogFindings.Flaw.values()) {
      LogFindings.Tally tally = findings.flaws().get(flaw);
      String key = flaw.name().toLowerCase(Locale.ROOT);
      summary.put(key, tally == null ? 0 : tally.count());
      if (tally != null) {
        summary.line(
            String.format(
                Locale.ROOT,
                "Stepped over %s: %,d, the first on line %d",
                key.replace('_', ' '),
                tally.count(),
                tally.firstLine()));
      }
    }
    summary.put("text_columns", findings.textColumns());
    if (!findings.textColumns().isEmpty()) {
      summary.line(
          "Not watched, since the first row is text: " + String.join(", ", findings.textColumns()));
    }
    return summary;
  }
}
