package gcas.scenarios.review;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.model.Ground;
import gcas.model.terrain.Site;
import gcas.model.terrain.Terrain;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The ground under a logged flight.
 *
 * @param surface to draw, and if the source {@linkplain Source#UNDER_THE_PATH allows}, to fly over
 * @param agl the height above it at each row of the path; NaN where it is not known
 * @param description a phrase such as "level, at 300 ft"
 */
public record GroundBelow(Ground surface, Source source, double[] agl, String description) {
  /** How much is known of it. */
  public enum Source {
    GIVEN,
    /** The log's own heights show it to be level. */
    LOGGED,
    /** They show that it is not level, and so say nothing of where an escape would go. */
    UNDER_THE_PATH,
    ASSUMED
  }

  /** Ground that varies by less is taken to be level, at its highest. */
  private static final double LEVEL_FT = 100;

  /** Room for an escape beyond the path. */
  private static final double MARGIN_FT = 60_000;

  static GroundBelow of(GroundChoice choice, FilledPath path, Optional<Site> origin) {
    if (choice instanceof GroundChoice.Given given) {
      return given(given.ground(), path, given.description());
    }
    if (choice instanceof GroundChoice.Mapped mapped) {
      Site site =
          origin.orElseThrow(
              () ->
                  new BadInputException(
                      "the log has no latitude and longitude to place it on the terrain; give those of its origin with --origin"));
      double reach =
          Stream.of(Signal.PN, Signal.PE)
              .flatMapToDouble(axis -> Arrays.stream(path.column(axis)))
              .map(Math::abs)
              .max()
              .orElse(0);
      Terrain map =
          Terrain.read(mapped.files(), new Site(site.latDeg(), site.lonDeg(), reach + MARGIN_FT));
      return given(map, path, "from the elevation files");
    }
    if (!path.has(Signal.AGL)) {
      return new GroundBelow(
          Ground.SEA_LEVEL,
          Source.ASSUMED,
          path.column(Signal.ALT),
          "not known, and taken to be at sea level");
    }
    double[] agl = path.column(Signal.AGL);
    DoubleSummaryStatistics ground =
        Arrays.stream(path.clock.each(row -> path.column(Signal.ALT)[row] - agl[row]))
            .summaryStatistics();
    return ground.getMax() - ground.getMin() <= LEVEL_FT
        ? new GroundBelow(
            new Ground.Flat(ground.getMax()),
            Source.LOGGED,
            agl,
            "level, at " + Math.round(ground.getMax()) + " ft, by the log's own heights")
        : new GroundBelow(
            new Ground.Flat(ground.getMin()),
            Source.UNDER_THE_PATH,
            agl,
            "not level, and known only under the path");
  }

  private static GroundBelow given(Ground ground, FilledPath path, String description) {
    if (!(ground instanceof Ground.Flat) && !path.hasPosition()) {
      throw new BadInputException(
          "the log has no position to place it on the terrain; it needs latitude and longitude, or pn and pe");
    }
    double[] agl =
        path.clock.each(
            row ->
                above(
                    ground,
                    path.column(Signal.PN)[row],
                    path.column(Signal.PE)[row],
                    path.column(Signal.ALT)[row]));
    if (ground instanceof Terrain map && Arrays.stream(agl).allMatch(Double::isNaN)) {
      String start = map.site().describe(path.column(Signal.PN)[0], path.column(Signal.PE)[0]);
      throw new BadInputException(
          "the flight, from "
              + start
              + ", is never over the terrain, which lies within "
              + map.extent());
    }
    return new GroundBelow(ground, Source.GIVEN, agl, description);
  }

  /** NaN over ground that is not known. */
  static double above(Ground ground, double pn, double pe, double alt) {
    return !Double.isNaN(pn + pe) && ground.isKnown(pn, pe)
        ? alt - ground.elevation(pn, pe)
        : Double.NaN;
  }
}
