package gcas.scenarios.sections;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.limits.Incident;
import gcas.io.BadInputException;
import gcas.model.State;
import gcas.model.terrain.Site;
import gcas.model.terrain.Terrain;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a {@code terrain} that names elevation files. */
public final class TerrainSection implements PlanPart {
  public static final String KEY = "terrain";
  public static final String FILE = "file";

  private static final Range LATITUDES = Range.within(Math.toRadians(Site.HIGHEST_LAT_DEG));
  private static final Range LONGITUDES = Range.within(Math.toRadians(360));
  private static final Range RADII = Range.between(100, 2e6);

  /** Keeps the map that was read last, for a scenario and all that are made from it. */
  public static final class LastMap {
    private List<Path> files = List.of();
    private @Nullable Terrain map;

    synchronized Terrain read(List<Path> wanted, Site site) {
      if (map == null || !map.site().equals(site) || !files.equals(wanted)) {
        map = Terrain.read(wanted, site);
        files = wanted;
      }
      return map;
    }
  }

  private final String place;
  private final Terrain map;

  TerrainSection(Section terrain, LastMap last) {
    place = terrain.place("lat");
    List<Path> files = terrain.files(FILE);
    Optional<Double> lat = fixed(terrain, "lat", Dimension.ANGLE, LATITUDES);
    Optional<Double> lon = fixed(terrain, "lon", Dimension.ANGLE, LONGITUDES);
    Optional<Double> radius = fixed(terrain, "radius", Dimension.LENGTH, RADII);
    if (files.isEmpty()) {
      throw terrain.missing(FILE, "N44W072.hgt");
    }
    Site site =
        new Site(
            Math.toDegrees(lat.orElseThrow(() -> terrain.missing("lat", "44.27 deg"))),
            Math.toDegrees(lon.orElseThrow(() -> terrain.missing("lon", "-71.30 deg"))),
            radius.orElse(Site.USUAL_RADIUS_FT));
    try {
      map = last.read(files, site);
    } catch (BadInputException e) {
      throw e.at(terrain.place(FILE));
    }
  }

  /** These decide what is read from the files, so they cannot vary from flight to flight. */
  private static Optional<Double> fixed(
      Section terrain, String key, Dimension dimension, Range range) {
    Setting unlisted = new Setting(KEY + "." + key, -1, dimension, range, Double.NaN);
    return terrain.text(key).map(text -> text.read(unlisted::parse));
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    plan.ground(map);
  }

  @Override
  public void check(FlightPlan plan) {
    State start = plan.initial().aircraft();
    if (!map.covers(start.pn(), start.pe())) {
      String where = map.site().describe(start.pn(), start.pe());
      throw new BadInputException(
              "the flight starts outside the map, at "
                  + where
                  + "; the tiles lie within "
                  + map.extent())
          .at(place);
    }
  }

  @Override
  public List<FlightFigure> figures() {
    return List.of(
        new FlightFigure("unknown_ground", true, flight -> metUnknownGround(flight) ? 1 : 0));
  }

  @Override
  public Map<Path, List<Path>> tiles() {
    return map.sidecars();
  }

  private static boolean metUnknownGround(Flight flight) {
    return flight.incidents().stream().anyMatch(i -> i.cause() == Incident.Cause.UNKNOWN_GROUND);
  }
}
