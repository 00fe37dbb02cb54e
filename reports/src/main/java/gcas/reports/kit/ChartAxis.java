package gcas.reports.kit;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;

/** One axis of a chart: its settings, and how they become an axis of JFreeChart's. */
final class ChartAxis {
  private static final double LARGEST_DRAWN = 1e29;

  String label = "";
  boolean logarithmic;
  double leastStep;
  @Nullable Range limits;

  /** The values, with NaN, which leaves a gap, for those that have no place on this axis. */
  double[] drawable(double[] values) {
    return Arrays.stream(values).map(v -> isDrawable(v) ? v : Double.NaN).toArray();
  }

  boolean isDrawable(double value) {
    return Math.abs(value) < LARGEST_DRAWN && (!logarithmic || value > 0);
  }

  /** The margin is a share of the data's span, added at each end. */
  ValueAxis build(@Nullable Range data, double margin, int mostTicks, Font font) {
    Range range = limits != null ? limits : padded(data == null ? new Range(1, 1) : data, margin);
    ValueAxis axis = logarithmic ? new Decades(label, mostTicks) : new NumberAxis(label);
    if (axis instanceof NumberAxis linear) {
      TickFormat format = new TickFormat(range.getLength() * 1e-9);
      double step = roundStep(Math.max(leastStep, range.getLength() / mostTicks));
      linear.setTickUnit(new NumberTickUnit(step, format));
    }
    axis.setRange(range);
    axis.setLabelFont(font);
    axis.setTickLabelFont(font);
    axis.setLabelPaint(Palette.MUTED);
    axis.setTickLabelPaint(Palette.MUTED);
    axis.setAxisLineVisible(false);
    axis.setTickMarksVisible(false);
    axis.setTickLabelInsets(new RectangleInsets(3, 4, 3, 4));
    return axis;
  }

  private Range padded(Range data, double margin) {
    double low = data.getLowerBound();
    double high = data.getUpperBound();
    if (logarithmic) {
      double bottom = Math.floor(Math.log10(low));
      double top = Math.max(bottom + 1, Math.log10(high) + 0.2);
      return new Range(0.7 * Math.pow(10, bottom), 1.1 * Math.pow(10, top));
    }
    boolean flat = high - low <= 1e-9 * Math.abs(high);
    double pad = flat ? Math.max(1e-3, 0.05 * Math.abs(high)) : margin * (high - low);
    return new Range(low == 0 && !flat ? 0 : low - pad, high + pad);
  }

  /** The least of 1, 2 or 5 times a power of ten that is at least this. */
  static double roundStep(double least) {
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
  }

  /** JFreeChart's own labels on a log axis would be drawn as outlines, and not as text. */
  private static final class Decades extends LogAxis {
    private static final long serialVersionUID = 1L;

    private final int mostTicks;

    Decades(String label, int mostTicks) {
      super(label);
      this.mostTicks = mostTicks;
    }

    @Override
    public List<NumberTick> refreshTicks(
        Graphics2D canvas, AxisState state, Rectangle2D area, RectangleEdge edge) {
      double low = Math.log10(getLowerBound());
      double high = Math.log10(getUpperBound());
      int step = (int) Math.ceil((high - low) / mostTicks);
      TextAnchor anchor =
          RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
      List<NumberTick> ticks = new ArrayList<>();
      for (int power = step * (int) Math.ceil(low / step); power <= high; power += step) {
        double value = Math.pow(10, power);
        ticks.add(new NumberTick(value, Format.number(value), anchor, anchor, 0));
      }
      return ticks;
    }
  }

  private static final class TickFormat extends NumberFormat {
    private static final long serialVersionUID = 1L;

    /** Ticks are found by adding steps, so the one at zero can be a rounding error off. */
    private final double zero;

    TickFormat(double zero) {
      this.zero = zero;
    }

    @Override
    public StringBuffer format(double value, StringBuffer to, FieldPosition position) {
      return to.append(Format.number(Math.abs(value) < zero ? 0 : value, 11));
    }

    @Override
    public StringBuffer format(long value, StringBuffer to, FieldPosition position) {
      return format((double) value, to, position);
    }

    @Override
    public Number parse(String source, ParsePosition position) {
      throw new UnsupportedOperationException("ticks are only written");
    }
  }
}
