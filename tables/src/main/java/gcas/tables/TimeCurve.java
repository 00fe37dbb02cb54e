package gcas.tables;

import java.util.List;

/**
 * A function of time that runs straight from each of its points to the next. They are evenly spaced
 * from time 0 to the last, whose value stays. With no points it is 0.
 *
 * @param lastSeconds the time of the last point
 */
public record TimeCurve(List<Double> points, double lastSeconds) {
  public static final TimeCurve NONE = new TimeCurve(List.of(), 1);

  public TimeCurve {
    points = List.copyOf(points);
    if (!(lastSeconds > 0)) {
      throw new IllegalArgumentException("a curve's last point must come after time 0");
    }
  }

  public boolean isEmpty() {
    return points.isEmpty();
  }

  public double at(double seconds) {
    if (points.isEmpty()) {
      return 0;
    }
    int last = points.size() - 1;
    double place = Math.max(0, seconds) / lastSeconds * last;
    if (place >= last) {
      return points.get(last);
    }
    int before = (int) place;
    return points.get(before) + (place - before) * (points.get(before + 1) - points.get(before));
  }

  /** The largest size that it has at any time. */
  public double peak() {
    double peak = 0;
    for (double point : points) {
      peak = Math.max(peak, Math.abs(point));
    }
    return peak;
  }
}
