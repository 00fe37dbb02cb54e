package gcas.campaigns.adaptation;

import static gcas.campaigns.adaptation.Measure.number;
import static gcas.campaigns.adaptation.Measure.share;

import gcas.autopilot.Ticks;
import gcas.predictor.f16.MonitorMethod;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How one method did over all the flights of a study. */
public final class MethodFindings {
  public static final List<Measure<MethodFindings>> MEASURES =
      List.of(
          number("error_ratio", "error ratio", m -> m.ratios.median()),
          number("settled_error_ratio", "error ratio, settled", m -> m.settledRatios.median()),
          number(
              "alt_1s_median_ft",
              "1 s altitude error, median (ft)",
              m -> m.forecastErrors.median()),
          number("alt_1s_p95_ft", "1 s altitude error, p95 (ft)", m -> m.forecastErrors.at(0.95)),
          number("switches", "switches", m -> m.found(false).trials()),
          share("switches_found", "switches found", m -> m.found(false).value()),
          number("faults", "faults", m -> m.found(true).trials()),
          share("faults_found", "faults found", m -> m.found(true).value()),
          number("false_alarms", "false alarms", m -> (double) m.falseAlarms),
          number("false_alarms_per_min", "false alarms a minute", m -> m.falseAlarms / m.minutes()),
          share("coverage", "95% intervals cover, next row", m -> m.covered.value()),
          share(
              "forecast_coverage",
              "95% intervals cover, 1 s ahead",
              m -> m.forecastsCovered.value()));

  private final MonitorMethod method;
  private final Quantiles ratios = new Quantiles();
  private final Quantiles settledRatios = new Quantiles();
  private final Quantiles forecastErrors = new Quantiles();
  private final Share covered = new Share();
  private final Share forecastsCovered = new Share();
  private final Map<String, ChangeFindings> changes = new LinkedHashMap<>();
  private long falseAlarms;
  private long steps;

  MethodFindings(MonitorMethod method) {
    this.method = method;
  }

  public MonitorMethod method() {
    return method;
  }

  /** One for each kind of change, in the order first met, which is the same for every method. */
  public List<ChangeFindings> changes() {
    return List.copyOf(changes.values());
  }

  /** The figure with this key among {@link #MEASURES}. */
  public double figure(String key) {
    return MEASURES.stream()
        .filter(measure -> measure.key().equals(key))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("no figure is named " + key))
        .of(this);
  }

  void add(MonitorScore replay) {
    ChangeTimeline timeline = replay.timeline;
    steps += Math.max(0, timeline.rows - 1);
    replay.overall.value().ifPresent(ratios::add);
    replay.settled.value().ifPresent(settledRatios::add);
    Arrays.stream(replay.forecastErrorsFt)
        .skip(ChangeTimeline.SETTLING_ROWS + 1)
        .filter(error -> !Double.isNaN(error))
        .forEach(forecastErrors::add);
    covered.add(replay.covered);
    forecastsCovered.add(replay.forecastsCovered);
    falseAlarms += replay.alarms.stream().filter(row -> !timeline.followsChange(row)).count();
    for (TrueChange change : timeline.judged()) {
      changes.computeIfAbsent(change.kind(), k -> new ChangeFindings(change)).add(change, replay);
    }
  }

  private Share found(boolean faults) {
    Share all = new Share();
    changes.values().stream().filter(c -> c.isFault() == faults).forEach(c -> all.add(c.found()));
    return all;
  }

  private double minutes() {
    return steps / (60.0 * Ticks.PER_SECOND);
  }
}
