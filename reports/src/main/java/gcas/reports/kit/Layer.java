package gcas.reports.kit;

import java.awt.geom.Rectangle2D;
import java.util.List;

/** Something drawn on a chart. Layers with the same name share a colour and a legend entry. */
sealed interface Layer {
  String name();

  enum Pen {
    SOLID,
    DASHED,
    BROAD
  }

  record Line(String name, double[] x, double[] y, Pen pen) implements Layer {}

  record Band(String name, double[] x, double[] low, double[] high) implements Layer {}

  /** Scattered points. The last three are empty unless each stands for a flight. */
  record Points(String name, double[] x, double[] y, double[] numbers, String title, String command)
      implements Layer {}

  record Bars(String name, double[] edges, double[] heights) implements Layer {}

  record Rectangles(String name, List<Rectangle2D> areas) implements Layer {}

  record Shade(String name, double from, double to) implements Layer {}

  record Marks(String name, double[] x, boolean alert) implements Layer {}

  record Contours(String name, String blank, double[] x, double[] y, double[][] z)
      implements Layer {}

  record Level(String name, double y) implements Layer {}
}
