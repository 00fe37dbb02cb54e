package gcas.model;

/**
 * An aircraft's mass, size and limits. Aircraft that fly together in lanes may differ in weight and
 * inertia, and share the rest.
 *
 * @param weightLb the weight at {@linkplain Aircraft#STANDARD_GRAVITY standard gravity}
 */
public record Airframe(double weightLb, Inertia inertia, Geometry geometry, Travel travel) {
  /** From Stevens, Lewis and Johnson, who give the mass as 1 / 1.57e-3 slugs. */
  public static final Airframe F16 =
      new Airframe(
          Aircraft.STANDARD_GRAVITY / 1.57e-3,
          new Inertia(9496, 55_814, 63_100, 982, 160),
          new Geometry(30, 11.32, 300, 15),
          new Travel(25, 21.5, 30));

  /**
   * The moments and the product of inertia in body axes, in slug ft².
   *
   * @param engineMomentum the engine's angular momentum, in slug ft²/s
   */
  public record Inertia(double ixx, double iyy, double izz, double ixz, double engineMomentum) {
    public Inertia {
      if (!(ixx > 0 && iyy > 0 && ixx * izz > ixz * ixz)) {
        throw new IllegalArgumentException("the inertia must be positive about every axis");
      }
    }

    /**
     * The constants c1 to c9 of the moment equations, at indices 1 to 9. The textbook rounds the
     * F-16's to four figures, and its published results rest on that. So each is scaled by the
     * ratio of that rounding, which is within 0.04% of 1.
     */
    public double[] constants() {
      double[] c = exactConstants();
      for (int n = 1; n < c.length; n++) {
        c[n] = Textbook.ROUNDED[n] * (c[n] / Textbook.EXACT[n]);
      }
      return c;
    }

    private double[] exactConstants() {
      double gamma = ixx * izz - ixz * ixz;
      return new double[] {
        0,
        ((iyy - izz) * izz - ixz * ixz) / gamma,
        (ixx - iyy + izz) * ixz / gamma,
        izz / gamma,
        ixz / gamma,
        (izz - ixx) / iyy,
        ixz / iyy,
        1 / iyy,
        (ixx * (ixx - iyy) + ixz * ixz) / gamma,
        ixx / gamma
      };
    }
  }

  private static final class Textbook {
    static final double[] ROUNDED = {
      0, -0.770, 0.02755, 1.055e-4, 1.642e-6, 0.9604, 1.759e-2, 1.792e-5, -0.7336, 1.587e-5
    };
    static final double[] EXACT = F16.inertia.exactConstants();
  }

  /**
   * The lengths and the area that the aerodynamic coefficients refer to.
   *
   * @param seatAheadFt how far the pilot sits ahead of the centre of gravity
   */
  public record Geometry(double spanFt, double chordFt, double wingAreaFt2, double seatAheadFt) {}

  /** How far each surface can move to either side. {@link Actuators} say how fast. */
  public record Travel(double elevatorDeg, double aileronDeg, double rudderDeg) {
    /** In degrees. */
    public double of(Surface surface) {
      return switch (surface) {
        case ELEVATOR -> elevatorDeg;
        case AILERON -> aileronDeg;
        case RUDDER -> rudderDeg;
      };
    }

    /** The controls, each held within its travel. */
    public Controls limit(Controls asked) {
      return new Controls(
          Math.min(Math.max(asked.throttle(), 0), 1),
          Math.min(Math.max(asked.elevatorDeg(), -elevatorDeg), elevatorDeg),
          Math.min(Math.max(asked.aileronDeg(), -aileronDeg), aileronDeg),
          Math.min(Math.max(asked.rudderDeg(), -rudderDeg), rudderDeg));
    }
  }

  public Airframe {
    if (!(weightLb > 0)) {
      throw new IllegalArgumentException("the weight must be positive, not " + weightLb + " lb");
    }
  }

  /** The reciprocal of the mass, in 1/slug. */
  public double perMass() {
    return Aircraft.STANDARD_GRAVITY / weightLb;
  }

  public Airframe withWeight(double pounds) {
    return new Airframe(pounds, inertia, geometry, travel);
  }

  public Airframe withInertia(Inertia other) {
    return new Airframe(weightLb, other, geometry, travel);
  }
}
