package gcas.model;

import java.util.OptionalDouble;

/**
 * Damage to the aircraft. It begins at the first tick from its time on. Unless it is given a
 * length, it lasts for good.
 */
public sealed interface Fault {
  double FOR_GOOD = Double.POSITIVE_INFINITY;

  double atSeconds();

  /** How long it lasts, which in flight is a whole number of ticks and at least one. */
  double forSeconds();

  /** The surface still moves, but has lost this share (0 to 1) of its effect. */
  record SurfaceLoss(double atSeconds, Surface surface, double amount, double forSeconds)
      implements Fault {
    public SurfaceLoss(double atSeconds, Surface surface, double amount) {
      this(atSeconds, surface, amount, FOR_GOOD);
    }
  }

  /** The surface stays at the given deflection, or else where it was. */
  record StuckSurface(
      double atSeconds, Surface surface, OptionalDouble positionDeg, double forSeconds)
      implements Fault {
    public StuckSurface(double atSeconds, Surface surface, OptionalDouble positionDeg) {
      this(atSeconds, surface, positionDeg, FOR_GOOD);
    }
  }

  /** The engine has lost this share (0 to 1) of its thrust. */
  record ThrustLoss(double atSeconds, double amount, double forSeconds) implements Fault {
    public ThrustLoss(double atSeconds, double amount) {
      this(atSeconds, amount, FOR_GOOD);
    }
  }

  /** The centre of gravity moves aft by this share of the chord, or forward if it is negative. */
  record CgShift(double atSeconds, double amount, double forSeconds) implements Fault {
    public CgShift(double atSeconds, double amount) {
      this(atSeconds, amount, FOR_GOOD);
    }
  }
}
