package gcas.cli.learning;

import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.tracking.PriorFit;
import gcas.reports.kit.Format;
import gcas.scenarios.log.LogFindings;
import java.util.List;
import java.util.Locale;

/** How a monitored log appears in a summary. */
final class MonitorSummary {
  private static final int ALARMS_SHOWN = 20;
  private static final int COLUMNS_SHOWN = 12;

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
    summary.put("states_used", findings.used()).put("columns_not_used", findings.unused());
    findings.fit().ifPresent(fit -> describe(summary, findings, fit));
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

  private static void describe(Summary summary, LogFindings findings, PriorFit fit) {
    boolean actuators = fit.variant().actuators().isPresent();
    String model = fit.variant().aircraft().model().name().toLowerCase(Locale.ROOT);
    summary.put(
        "f16_prior",
        Json.object(
            "used",
            fit.used(),
            "exact",
            fit.exact(),
            "lift_error_g",
            fit.liftErrorG(),
            "model",
            model,
            "actuators",
            actuators));
    List<String> unused = findings.unused();
    summary.line(
        "Watched "
            + String.join(", ", findings.used())
            + (unused.isEmpty()
                ? ""
                : "; not "
                    + String.join(", ", unused.subList(0, Math.min(unused.size(), COLUMNS_SHOWN))))
            + (unused.size() > COLUMNS_SHOWN
                ? " and " + (unused.size() - COLUMNS_SHOWN) + " more"
                : ""));
    String f16 = "The F-16 (" + model + (actuators ? ", with actuators)" : ")");
    String verdict =
        fit.used().isEmpty()
            ? " was not used, so every force and moment was learned"
            : fit.exact().equals(fit.used())
                ? " fits"
                : fit.exact().isEmpty()
                    ? " gave a first guess at the forces, and the rest was learned"
                    : " fits the moments, and its forces were corrected";
    double error = fit.liftErrorG();
    summary.line(
        f16
            + verdict
            + (Double.isNaN(error)
                ? ""
                : String.format(Locale.ROOT, "; its lift is off by %.2f g", error)));
  }
}
