package gcas.reports.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.limits.Incident;
import gcas.io.AtomicFile;
import gcas.model.terrain.Site;
import gcas.model.terrain.Terrain;
import gcas.reports.kit.Format;
import gcas.scenarios.ScenarioRun;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Writes a flight for Tacview, after "Technical Reference: ACMI flight recordings 2.2"
 * (tacview.net/documentation/acmi). Everything in the file is in metres and degrees.
 */
public final class Acmi {
  private static final double METRES_PER_FOOT = 0.3048;
  private static final int FIRST_WAYPOINT_ID = 0x1000;

  /** A flight has no date. This one, moved to the site's noon, gives daylight. */
  private static final Instant NOON_AT_GREENWICH = Instant.parse("2020-03-20T12:00:00Z");

  /** Where a flight over made-up ground is put: open sea, with no land for it to run into. */
  private static final Site AT_SEA = new Site(0, 0);

  /** An aircraft, and how much of it has been written. */
  private static final class Progress {
    final int number;
    final ReplayedFlight track;
    final Queue<Event> events;
    int row;

    Progress(int number, ReplayedFlight track) {
      this.number = number;
      this.track = track;
      events = new ArrayDeque<>(track.events);
    }

    double seconds() {
      return track.seconds(row);
    }
  }

  private final Scene scene;
  private final List<Flight> flights;
  private final Site site;
  private final Writer out;

  private Acmi(ScenarioRun run, Writer out) {
    scene = new Scene(run);
    flights = run.flight().everyAircraft();
    this.out = out;
    site = scene.ground instanceof Terrain map ? map.site() : AT_SEA;
  }

  /** Writes every row of every aircraft, atomically. */
  public static void write(ScenarioRun run, Path file) {
    AtomicFile.write(
        file,
        bytes -> {
          try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
            Acmi acmi = new Acmi(run, out);
            acmi.header();
            acmi.frames();
          }
        });
  }

  /**
   * Text that cannot end its field, its event or its line. The format has an escape for a comma but
   * none for a bar or a backslash, so look-alikes stand for those.
   */
  static String text(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ")
        .replace('\\', '∖')
        .replace('|', '¦')
        .replace(",", "\\,");
  }

  private void header() throws IOException {
    double longitude = Math.IEEEremainder(site.lonDeg(), 360);
    line("FileType=text/acmi/tacview");
    line("FileVersion=2.2");
    line("0,ReferenceTime=" + NOON_AT_GREENWICH.minusSeconds(Math.round(240 * longitude)));
    line("0,ReferenceLongitude=" + Format.decimals(longitude, 8));
    line("0,ReferenceLatitude=" + Format.decimals(site.latDeg(), 8));
    line("0,DataSource=gcas");
    line("0,Title=" + text(scene.own().name));
  }

  private void frames() throws IOException {
    Queue<Progress> earliestFirst =
        new PriorityQueue<>(
            Comparator.comparingDouble(Progress::seconds).thenComparingInt(each -> each.number));
    scene.tracks.forEach(track -> earliestFirst.add(new Progress(earliestFirst.size() + 1, track)));
    String frame = "";
    while (!earliestFirst.isEmpty()) {
      Progress aircraft = earliestFirst.remove();
      String time = "#" + Format.decimals(aircraft.seconds(), 4);
      if (!time.equals(frame)) {
        line(time);
      }
      if (frame.isEmpty()) {
        waypoints();
      }
      frame = time;
      state(aircraft);
      events(aircraft);
      if (++aircraft.row < aircraft.track.rows) {
        earliestFirst.add(aircraft);
      }
    }
  }

  private void waypoints() throws IOException {
    int id = FIRST_WAYPOINT_ID;
    for (ReplayedFlight track : scene.tracks) {
      List<Point> places = track.waypoints;
      for (int i = 0; i < places.size(); i++, id++) {
        Point place = places.get(i);
        line(
            Integer.toHexString(id)
                + (",T="
                    + String.join("|", onTheGlobe(place), metres(place.x()), metres(place.y())))
                + (",Type=Navaid+Static+Waypoint,Name=" + text(track.name) + " " + (i + 1))
                + (i + 1 < places.size() ? ",Next=" + Integer.toHexString(id + 1) : ""));
      }
    }
  }

  private void state(Progress aircraft) throws IOException {
    ReplayedFlight track = aircraft.track;
    int row = aircraft.row;
    Point place = track.position(row);
    Attitude attitude = track.attitude(row);
    String heading = Format.decimals(attitude.headingDeg(), 2);
    List<String> fields = new ArrayList<>(List.of(Integer.toHexString(aircraft.number)));
    fields.add(
        "T="
            + String.join(
                "|",
                onTheGlobe(place),
                Format.decimals(attitude.bankDeg(), 2),
                Format.decimals(attitude.pitchDeg(), 2),
                heading,
                metres(place.x()),
                metres(place.y()),
                heading));
    fields.add("TAS=" + metres(track.value(Signal.VT, row)));
    fields.add("AGL=" + metres(track.value(Signal.AGL, row)));
    fields.add("AOA=" + Format.decimals(Math.toDegrees(track.value(Signal.ALPHA, row)), 2));
    fields.add("AOS=" + Format.decimals(Math.toDegrees(track.value(Signal.BETA, row)), 2));
    // Our nz is 0 in level flight, and Tacview's is 1.
    fields.add("VerticalGForce=" + Format.decimals(track.value(Signal.NZ, row) + 1, 2));
    fields.add("Throttle=" + Format.decimals(track.value(Signal.THROTTLE, row), 3));
    if (row == 0) {
      fields.add("Type=Air+FixedWing,Name=F-16C,CallSign=" + text(track.name));
      fields.add("Color=" + (aircraft.number == 1 ? "Blue" : "Orange"));
    }
    if (row == 0 || track.mode(row) != track.mode(row - 1)) {
      fields.add("Label=" + text(track.modes.get(track.mode(row))));
    }
    line(String.join(",", fields));
  }

  /** Those that are due, and at the last row all that are left. */
  private void events(Progress aircraft) throws IOException {
    String id = Integer.toHexString(aircraft.number);
    boolean last = aircraft.row == aircraft.track.rows - 1;
    while (!aircraft.events.isEmpty()
        && (last || aircraft.track.rowAt(aircraft.events.element().seconds()) <= aircraft.row)) {
      Event event = aircraft.events.remove();
      String type = event.kind() == Event.Kind.SWITCH ? "Message" : "Bookmark";
      line("0,Event=" + type + "|" + id + "|" + text(event.sentence()));
    }
    if (last
        && flights
            .get(aircraft.number - 1)
            .earlyEnd()
            .filter(end -> end.cause() == Incident.Cause.GROUND)
            .isPresent()) {
      line("0,Event=Destroyed|" + id + "|");
    }
  }

  /** Longitude and latitude from the reference point, and altitude. */
  private String onTheGlobe(Point place) {
    return String.join(
        "|",
        Format.decimals(place.x() / site.feetPerDegreeEast(), 8),
        Format.decimals(place.y() / site.feetPerDegreeNorth(), 8),
        metres(place.z()));
  }

  private static String metres(double feet) {
    return Format.decimals(feet * METRES_PER_FOOT, 2);
  }

  private void line(String line) throws IOException {
    out.append(line).append('\n');
  }
}
