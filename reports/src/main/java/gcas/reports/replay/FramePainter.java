package gcas.reports.replay;

import gcas.autopilot.Signal;
import gcas.reports.kit.Fonts;
import gcas.reports.kit.Format;
import gcas.reports.kit.Palette;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Paints the frames of an {@link Animation}: a fixed view of the flight, and a line of figures. */
final class FramePainter {
  static final int WIDTH = 800;
  static final int HEIGHT = 450;

  private static final int POSTS_A_SIDE = 501;
  private static final int CAPTION_HEIGHT = 36;
  private static final double AIRCRAFT_PIXELS = 72;
  private static final double ALARM_SECONDS = 1;
  private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  private static final Color SHADOW = Palette.faded(Palette.INK, 0.3);
  private static final Color FAINT = Palette.faded(Palette.INK, 0.12);

  private final Scene scene;
  private final int speed;
  private final Overview view;
  private final List<AircraftShape.Face> airframe = AircraftShape.faces();
  private final BufferedImage backdrop = blank();

  FramePainter(Scene scene, int speed) {
    Fonts.prepare();
    this.scene = scene;
    this.speed = speed;
    Landscape land = scene.landscape(POSTS_A_SIDE);
    view =
        new Overview(
            scene.overviewHeading(),
            Math.toRadians(land.isFlat ? 20 : 32),
            scene.extent,
            new Rectangle2D.Double(60, 44, WIDTH - 120, HEIGHT - CAPTION_HEIGHT - 84));
    Graphics2D canvas = backdrop.createGraphics();
    Backdrop ground = new Backdrop(land, view);
    ground.fill(canvas, new Rectangle(WIDTH, HEIGHT));
    smooth(canvas);
    ground.rule(canvas);
    scene.tracks.forEach(track -> path(canvas, track, track.kept, 1.2f));
    scene.tracks.forEach(track -> waypoints(canvas, track));
    canvas.dispose();
  }

  BufferedImage paint(double seconds) {
    BufferedImage frame = blank();
    Graphics2D canvas = frame.createGraphics();
    canvas.drawImage(backdrop, 0, 0, null);
    smooth(canvas);
    scene.tracks.forEach(track -> trail(canvas, track, track.rowAt(seconds)));
    scene.tracks.forEach(track -> aircraft(canvas, track, track.rowAt(seconds)));
    caption(canvas, seconds);
    canvas.dispose();
    return frame;
  }

  private void waypoints(Graphics2D canvas, ReplayedFlight track) {
    int number = 0;
    for (Point place : track.waypoints) {
      canvas.setColor(Palette.INK);
      canvas.setStroke(new BasicStroke(1.5f));
      canvas.draw(dot(place, 8));
      canvas.drawString(
          Integer.toString(++number), (int) view.x(place) - 4, (int) view.y(place) - 13);
    }
  }

  /** The path so far in the colours of its modes, over its shadow and a plumb line now and then. */
  private void trail(Graphics2D canvas, ReplayedFlight track, int now) {
    int[] rows = Arrays.stream(track.kept).filter(row -> row <= now).toArray();
    stroke(canvas, SHADOW, 1.5f, Arrays.stream(rows).mapToObj(track::foot).toArray(Point[]::new));
    for (int row = 0; row <= now; row += Math.max(1, track.rows / 40)) {
      stroke(canvas, FAINT, 1, track.position(row), track.foot(row));
    }
    stroke(
        canvas,
        Color.WHITE,
        5.5f,
        Arrays.stream(rows).mapToObj(track::position).toArray(Point[]::new));
    path(canvas, track, rows, 3.5f);
    canvas.setColor(Palette.ALERT);
    for (int i = 1; i < rows.length; i++) {
      if (track.alarmsUpTo(rows[i]) > track.alarmsUpTo(rows[i - 1])) {
        canvas.fill(dot(track.position(rows[i]), 4.5));
      }
    }
  }

  private void path(Graphics2D canvas, ReplayedFlight track, int[] rows, float width) {
    int from = 0;
    for (int to = 1; to < rows.length; to++) {
      if (to == rows.length - 1 || track.mode(rows[to]) != track.mode(rows[from])) {
        Color colour = Palette.mode(track.mode(rows[from]));
        Stream<Point> stretch = Arrays.stream(rows, from, to + 1).mapToObj(track::position);
        stroke(canvas, colour, width, stretch.toArray(Point[]::new));
        from = to;
      }
    }
  }

  private void aircraft(Graphics2D canvas, ReplayedFlight track, int row) {
    Point place = track.position(row);
    Attitude attitude = track.attitude(row);
    double scale = AIRCRAFT_PIXELS / AircraftShape.LENGTH_FT / view.pixelsPerFoot;
    stroke(canvas, SHADOW, 1, place, track.foot(row));
    List<AircraftShape.Face> farFirst =
        airframe.stream()
            .map(
                face ->
                    new AircraftShape.Face(
                        face.corners().stream()
                            .map(c -> place.plus(scale, attitude.turn(c)))
                            .toList(),
                        attitude.turn(face.normal()),
                        face.colour()))
            .filter(face -> face.normal().dot(view.forward) < 0)
            .sorted(
                Comparator.comparingDouble(
                    face -> -Box.around(face.corners()).centre().dot(view.forward)))
            .toList();
    canvas.setColor(Palette.INK);
    canvas.setStroke(round(2));
    farFirst.forEach(face -> canvas.draw(view.polygon(face.corners())));
    canvas.setStroke(round(0.5f));
    for (AircraftShape.Face face : farFirst) {
      Shape polygon = view.polygon(face.corners());
      canvas.setColor(Colours.lit(face.colour(), 0.86 + 0.16 * face.normal().dot(Point.SUN)));
      canvas.fill(polygon);
      canvas.draw(polygon);
    }
    if (!track.equals(scene.own())) {
      canvas.setColor(Palette.INK);
      canvas.drawString(track.name, (int) view.x(place) + 14, (int) view.y(place) - 22);
    }
  }

  private void caption(Graphics2D canvas, double seconds) {
    ReplayedFlight own = scene.own();
    int row = own.rowAt(seconds);
    int baseline = HEIGHT - 13;
    double nz = Math.round(10 * own.value(Signal.NZ, row)) / 10.0; // Never "-0.0".
    canvas.setColor(Color.WHITE);
    canvas.fillRect(0, HEIGHT - CAPTION_HEIGHT, WIDTH, CAPTION_HEIGHT);
    canvas.setColor(Palette.mode(own.mode(row)));
    canvas.fillOval(490, baseline - 11, 12, 12);
    canvas.setColor(Palette.INK);
    String clock = String.format(Locale.ROOT, "%.1f s", seconds);
    canvas.drawString(speed > 1 ? clock + " (×" + speed + ")" : clock, 14, baseline);
    canvas.drawString(whole(own, Signal.AGL, row) + " ft above ground", 140, baseline);
    canvas.drawString(whole(own, Signal.VT, row) + " ft/s", 310, baseline);
    canvas.drawString(String.format(Locale.ROOT, "nz %.1f g", nz), 400, baseline);
    canvas.drawString(own.modes.get(own.mode(row)), 508, baseline);
    canvas.setFont(TEXT.deriveFont(Font.BOLD));
    canvas.drawString(own.name, 14, 24);
    canvas.setColor(Palette.ALERT);
    if (own.events.stream()
        .anyMatch(
            each -> each.kind() == Event.Kind.VIOLATION && each.seconds() <= seconds + 1e-9)) {
      canvas.drawString("VIOLATION", WIDTH - 96, baseline);
    } else if (own.alarmsUpTo(row) > own.alarmsUpTo(own.rowAt(seconds - speed * ALARM_SECONDS))) {
      canvas.drawString("ALARM", WIDTH - 96, baseline);
    }
  }

  private static String whole(ReplayedFlight track, Signal signal, int row) {
    return Format.number(Math.rint(track.value(signal, row)));
  }

  private void stroke(Graphics2D canvas, Color colour, float width, Point... points) {
    canvas.setColor(colour);
    canvas.setStroke(round(width));
    canvas.draw(view.line(List.of(points)));
  }

  private Shape dot(Point place, double radius) {
    return new Ellipse2D.Double(
        view.x(place) - radius, view.y(place) - radius, 2 * radius, 2 * radius);
  }

  private static BasicStroke round(float width) {
    return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  private static void smooth(Graphics2D canvas) {
    canvas.setFont(TEXT);
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  private static BufferedImage blank() {
    return new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  }
}
