package gcas.reports.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import gcas.autopilot.Ticks;
import gcas.reports.kit.Format;
import gcas.reports.kit.Palette;
import java.awt.Color;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Writes a scene for the page's script. {@code scene.js} describes each field. */
final class SceneJson {
  private static final int POSTS_A_SIDE = 161;
  private static final int MOST_EVENTS = 2_000;

  private static final int POINTS_OF_AN_ESCAPE = 30;

  private final JsonGenerator out;

  private SceneJson(JsonGenerator out) {
    this.out = out;
  }

  static String of(Scene scene) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
      new SceneJson(out).scene(scene);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private void scene(Scene scene) throws IOException {
    out.writeStartObject();
    out.writeBooleanField("monitored", scene.monitored);
    out.writeStringField("escapeName", scene.escapeName);
    out.writeFieldName("unmeasured");
    out.writeArray(scene.unmeasured.toArray(String[]::new), 0, scene.unmeasured.size());
    out.writeNumberField("ticksPerSecond", Ticks.PER_SECOND);
    out.writeNumberField("aircraftLength", AircraftShape.LENGTH_FT);
    out.writeNumberField("overviewHeading", scene.overviewHeading());
    out.writeFieldName("sun");
    point(Point.SUN, 2);
    objects("tracks", scene.tracks, this::track);
    objects("events", Event.first(MOST_EVENTS, scene.own().events), this::event);
    objects("triggers", scene.takeovers, this::trigger);
    objects("airframe", AircraftShape.faces(), this::face);
    landscape(scene.landscape(POSTS_A_SIDE));
    out.writeEndObject();
  }

  private void track(ReplayedFlight track) throws IOException {
    out.writeStringField("name", track.name);
    column("t", track, track::seconds, 4);
    for (ReplaySignal each : ReplaySignal.values()) {
      column(each.signal.label(), track, row -> track.value(each.signal, row), each.decimals);
    }
    column("mode", track, track::mode, 0);
    column("alarms", track, track::alarmsUpTo, 0);
    out.writeArrayFieldStart("modes");
    for (int i = 0; i < track.modes.size(); i++) {
      out.writeStartObject();
      out.writeStringField("name", track.modes.get(i));
      out.writeStringField("colour", Colours.css(Palette.mode(i)));
      out.writeEndObject();
    }
    out.writeEndArray();
    points("waypoints", track.waypoints, 0);
  }

  private void event(Event event) throws IOException {
    out.writeFieldName("t");
    number(event.seconds(), 4);
    out.writeStringField("kind", event.kind().label());
    out.writeStringField("text", event.sentence());
  }

  private void trigger(Scene.Takeover trigger) throws IOException {
    out.writeFieldName("t");
    number(trigger.seconds(), 4);
    objects("escapes", trigger.escapes(), this::escape);
  }

  private void escape(Scene.Escape escape) throws IOException {
    out.writeFieldName("t");
    number(escape.seconds(), 4);
    out.writeStringField("kind", escape.kind().label());
    out.writeBooleanField("open", escape.open());
    List<Point> path = escape.path();
    int count = Math.min(POINTS_OF_AN_ESCAPE, path.size());
    out.writeArrayFieldStart("path");
    for (int i = 0; i < count; i++) {
      point(path.get(i * (path.size() - 1) / Math.max(1, count - 1)), 0);
    }
    out.writeEndArray();
  }

  private void face(AircraftShape.Face face) throws IOException {
    points("corners", face.corners(), 1);
    out.writeFieldName("normal");
    point(face.normal(), 2);
    Color colour = face.colour();
    out.writeFieldName("rgb");
    out.writeArray(new int[] {colour.getRed(), colour.getGreen(), colour.getBlue()}, 0, 3);
  }

  private void landscape(Landscape land) throws IOException {
    ByteBuffer posts = ByteBuffer.allocate(5 * land.side * land.side);
    for (int post : land.posts().toArray()) {
      Color colour = land.colour(post);
      posts.putChar((char) Math.round(land.post(post).z() - land.lowest));
      posts.put((byte) colour.getRed()).put((byte) colour.getGreen()).put((byte) colour.getBlue());
    }
    out.writeObjectFieldStart("land");
    out.writeBooleanField("flat", land.isFlat);
    out.writeNumberField("side", land.side);
    out.writeNumberField("west", land.west);
    out.writeNumberField("south", land.south);
    out.writeNumberField("spacing", land.spacing);
    out.writeNumberField("lowest", land.lowest);
    out.writeBinaryField("posts", posts.array());
    out.writeEndObject();
  }

  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  private <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
    out.writeArrayFieldStart(name);
    for (T item : items) {
      out.writeStartObject();
      fields.write(item);
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private void column(String name, ReplayedFlight track, IntToDoubleFunction value, int decimals)
      throws IOException {
    out.writeArrayFieldStart(name);
    for (int row : track.kept) {
      number(value.applyAsDouble(row), decimals);
    }
    out.writeEndArray();
  }

  private void points(String name, List<Point> points, int decimals) throws IOException {
    out.writeArrayFieldStart(name);
    for (Point point : points) {
      point(point, decimals);
    }
    out.writeEndArray();
  }

  private void point(Point point, int decimals) throws IOException {
    out.writeStartArray();
    number(point.x(), decimals);
    number(point.y(), decimals);
    number(point.z(), decimals);
    out.writeEndArray();
  }

  private void number(double value, int decimals) throws IOException {
    out.writeNumber(Format.decimals(value, decimals));
  }
}
