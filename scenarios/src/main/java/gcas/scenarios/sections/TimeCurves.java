package gcas.scenarios.sections;

import gcas.autopilot.Ticks;
import gcas.autopilot.flight.FlightPlan;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import gcas.tables.TimeCurve;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the keys of a section that are functions of time. Each is a list of control points, which
 * are spread evenly {@code over} a time: the whole flight, unless the section says otherwise.
 */
public final class TimeCurves {
  private final Section section;
  private final Setting over;
  private final List<List<Setting>> curves = new ArrayList<>();
  private boolean empty = true;

  public TimeCurves(Section section) {
    this.section = section;
    over =
        section.optional("over", Dimension.TIME, Range.positiveUpTo(DurationSection.TIMES.high()));
  }

  /** Reads one more key, which may be absent. */
  public void read(String key, Dimension dimension, Range range) {
    List<Setting> points = section.points(key, dimension, range);
    curves.add(points);
    empty &= points.isEmpty();
  }

  /** Whether none of the keys is given or varied. */
  public boolean isEmpty() {
    return empty;
  }

  /** A curve for each key, in the order read. The plan must have its duration. */
  public List<TimeCurve> in(double[] values, FlightPlan.Builder plan) {
    double seconds = over.orElse(values, Ticks.seconds(Math.max(1, plan.build().endTick())));
    List<TimeCurve> all = new ArrayList<>(curves.size());
    for (List<Setting> points : curves) {
      all.add(
          points.isEmpty()
              ? TimeCurve.NONE
              : new TimeCurve(
                  Arrays.stream(Setting.each(points, values)).boxed().toList(), seconds));
    }
    return all;
  }
}
