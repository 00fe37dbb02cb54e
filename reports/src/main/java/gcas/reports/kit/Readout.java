package gcas.reports.kit;

import static gcas.reports.kit.Thinning.pick;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.jfree.data.Range;

/** The values that a chart shows to a reader who points at it, as JSON for {@code readout.js}. */
final class Readout {
  private static final JsonFactory JSON = new JsonFactory();

  private final Chart chart;
  private final int width;
  private final JsonGenerator out;

  private Readout(Chart chart, int width, JsonGenerator out) {
    this.chart = chart;
    this.width = width;
    this.out = out;
  }

  static String of(Chart chart, int width, Range x, Range y) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JSON.createGenerator(text)) {
      Readout readout = new Readout(chart, width, out);
      out.writeStartObject();
      out.writeStringField("title", chart.title);
      readout.axis("x", chart.xAxis, x);
      readout.axis("y", chart.yAxis, y);
      out.writeArrayFieldStart("layers");
      for (Layer layer : chart.layers) {
        out.writeStartObject();
        out.writeStringField("name", layer.name());
        readout.values(layer);
        out.writeEndObject();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private void axis(String name, ChartAxis axis, Range range) throws IOException {
    out.writeObjectFieldStart(name);
    out.writeStringField("label", axis.label);
    out.writeBooleanField("log", axis.logarithmic);
    out.writeNumberField("from", range.getLowerBound());
    out.writeNumberField("to", range.getUpperBound());
    out.writeEndObject();
  }

  /** Only what is drawn can be pointed at, so a long series is thinned as it is there. */
  private void values(Layer layer) throws IOException {
    if (layer instanceof Layer.Line line) {
      int[] kept = Thinning.ofLines(width, line.y());
      write(chart.toScale ? "points" : "line", pick(line.x(), kept), pick(line.y(), kept));
    } else if (layer instanceof Layer.Band band) {
      int[] kept = Thinning.ofLines(width, band.low(), band.high());
      write("band", pick(band.x(), kept), pick(band.low(), kept), pick(band.high(), kept));
    } else if (layer instanceof Layer.Points points) {
      points(points);
    } else if (layer instanceof Layer.Bars bars) {
      write("bars", bars.edges(), bars.heights());
    } else if (layer instanceof Layer.Shade shade) {
      write("shade", new double[] {shade.from(), shade.to()});
    } else if (layer instanceof Layer.Contours contours) {
      double[] cells = Arrays.stream(contours.z()).flatMapToDouble(Arrays::stream).toArray();
      write("grid", contours.x(), contours.y(), cells);
    }
  }

  private void points(Layer.Points points) throws IOException {
    double[] x = chart.xAxis.drawable(points.x());
    double[] y = chart.yAxis.drawable(points.y());
    int[] kept = Thinning.ofPoints(x, chart.xAxis.logarithmic, y, chart.yAxis.logarithmic);
    if (points.numbers().length == 0) {
      write("points", pick(x, kept), pick(y, kept));
    } else {
      write("points", pick(x, kept), pick(y, kept), pick(points.numbers(), kept));
      out.writeStringField("title", points.title());
      out.writeStringField("command", points.command());
    }
  }

  /** Each column is Base64 of big-endian floats, or of doubles where those would lose digits. */
  private void write(String kind, double[]... columns) throws IOException {
    out.writeStringField("kind", kind);
    out.writeArrayFieldStart("columns");
    for (double[] column : columns) {
      boolean wide = Arrays.stream(column).anyMatch(value -> Math.abs(value) > 1e5);
      ByteBuffer bytes = ByteBuffer.allocate(column.length * (wide ? Double.BYTES : Float.BYTES));
      for (double value : column) {
        if (wide) {
          bytes.putDouble(value);
        } else {
          bytes.putFloat((float) value);
        }
      }
      out.writeString((wide ? "8" : "4") + Base64.getEncoder().encodeToString(bytes.array()));
    }
    out.writeEndArray();
  }
}
