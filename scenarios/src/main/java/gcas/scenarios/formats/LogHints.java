package gcas.scenarios.formats;

import gcas.model.terrain.Site;
import gcas.scenarios.units.Dimension;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the user has said about the logs of one job, and the origin that they share. */
public final class LogHints {
  final Map<String, Dimension> signals;
  final Map<String, String> columns;
  final Optional<String> aircraft;
  private @Nullable Site origin;

  /** A job's other logs may be of another kind than its first, which must fit every hint. */
  boolean isFirstLog = true;

  /** The signals are each of ours by its bare name; {@code LogOpener} describes the rest. */
  public LogHints(
      Map<String, Dimension> signals,
      Map<String, String> columns,
      Optional<String> aircraft,
      Optional<Site> origin) {
    this.signals = signals;
    this.columns = columns;
    this.aircraft = aircraft;
    this.origin = origin.orElse(null);
  }

  /** Empty until it is given, or a latitude and longitude have been read. */
  public Optional<Site> origin() {
    return Optional.ofNullable(origin);
  }

  Site originOr(double latDeg, double lonDeg) {
    if (origin == null) {
      origin = new Site(latDeg, lonDeg);
    }
    return origin;
  }
}
