package gcas.model.air;

import gcas.tables.TimeCurve;

/** A velocity of the air that is a chosen function of time, in ft/s, and the same everywhere. */
public record Gust(TimeCurve north, TimeCurve east, TimeCurve up) {
  public static final Gust NONE = new Gust(TimeCurve.NONE, TimeCurve.NONE, TimeCurve.NONE);

  /** Whether it has any points, even if they are all 0. */
  public boolean isOn() {
    return !(north.isEmpty() && east.isEmpty() && up.isEmpty());
  }

  public AirVelocity at(double seconds) {
    return new AirVelocity(north.at(seconds), east.at(seconds), up.at(seconds));
  }

  /** A speed that it never exceeds. */
  public double fastest() {
    return new AirVelocity(north.peak(), east.peak(), up.peak()).speed();
  }
}
