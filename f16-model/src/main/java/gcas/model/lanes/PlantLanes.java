package gcas.model.lanes;

import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Coefficients;
import gcas.model.Fault;
import gcas.tables.AeroTerm;
import gcas.tables.AircraftData;
import gcas.tables.Curve;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** The 13-state F-16 in every lane. Use it from one thread. */
public final class PlantLanes {
  /** The upward load factor at the pilot's seat after the last call, in g; 0 in level flight. */
  public final double[] nz;

  /** The rightward load factor at the pilot's seat after the last call, in g. */
  public final double[] ny;

  /** The Mach number after the last call. */
  public final double[] mach;

  public final Kinematics kinematics;
  public final AirLanes air;

  private final Aircraft kind;
  private final Aerodynamics aerodynamics;
  private final Engine engine;
  private final RigidBody body;
  private final Damage damage;

  /** Makes room for aircraft with this one's model and data. A lane must be loaded before use. */
  public PlantLanes(Aircraft kind, int capacity) {
    this.kind = kind;
    AircraftData data = dataFlownBy(kind);
    nz = new double[capacity];
    ny = new double[capacity];
    kinematics = new Kinematics(capacity);
    aerodynamics = new Aerodynamics(kind.model(), data, kind.airframe().geometry(), capacity);
    engine = new Engine(data.idleThrust(), data.militaryThrust(), data.maximumThrust(), capacity);
    mach = engine.mach;
    air = new AirLanes(kinematics, capacity);
    body = new RigidBody(kinematics, air, kind.airframe().geometry(), capacity);
    damage = new Damage(capacity);
  }

  /** The aircraft's data, with any cells that its model changes. */
  public static AircraftData dataFlownBy(Aircraft kind) {
    return kind.model() == AeroModel.AEROBENCH ? withBenchmarkCells(kind.data()) : kind.data();
  }

  /** AeroBench differs from NASA's data in three cells, and its published results rest on them. */
  private static AircraftData withBenchmarkCells(AircraftData data) {
    Map<AeroTerm, Curve> curves = new EnumMap<>(data.curves());
    curves.put(AeroTerm.CMQ, data.curve(AeroTerm.CMQ).with(-5, -0.54));
    curves.put(AeroTerm.CYP, data.curve(AeroTerm.CYP).with(45, -2.27));
    return new AircraftData(
        data.tables(),
        curves,
        data.polynomials(),
        data.idleThrust().with(0.6, 10_000, -170),
        data.militaryThrust(),
        data.maximumThrust());
  }

  /** Whether the aircraft has all that those in these lanes must share. */
  public boolean suits(Aircraft aircraft) {
    return aircraft.model() == kind.model()
        && Objects.equals(aircraft.data(), kind.data())
        && Objects.equals(aircraft.airframe().geometry(), kind.airframe().geometry())
        && Objects.equals(aircraft.airframe().travel(), kind.airframe().travel());
  }

  /** Puts an undamaged aircraft in a lane. */
  public void load(int lane, Aircraft aircraft) {
    if (!suits(aircraft)) {
      throw new IllegalArgumentException(
          "aircraft in lanes must share their model, data, geometry and travel");
    }
    aerodynamics.load(lane, aircraft);
    body.load(lane, aircraft);
    damage.repair(lane);
  }

  /** Damages a lane's aircraft from now on. A stuck surface must come with its position. */
  public void suffer(int lane, Fault fault) {
    if (fault instanceof Fault.SurfaceLoss loss) {
      damage.weaken(lane, loss.surface(), loss.amount());
    } else if (fault instanceof Fault.StuckSurface stuck) {
      damage.stick(lane, stuck.surface(), stuck.positionDeg().orElseThrow());
    } else if (fault instanceof Fault.ThrustLoss loss) {
      damage.weakenEngine(lane, loss.amount());
    } else {
      aerodynamics.moveCgAft(lane, ((Fault.CgShift) fault).amount());
    }
  }

  /** Overwrites {@code dx} with the rates of change, and stuck surfaces in {@code u}. */
  public void rates(int lanes, StateLanes x, ControlLanes u, StateLanes dx) {
    move(lanes, x, dx);
    runEngine(lanes, x, u, dx);
    meetAir(lanes, x, u);
    accelerate(lanes, x, dx);
  }

  /** The first part of {@link #rates}: attitude and position, which a controller may then read. */
  public void move(int lanes, StateLanes x, StateLanes dx) {
    kinematics.rates(lanes, x, dx);
    air.carry(lanes, x, dx);
  }

  /** The second part: the rate of engine power, and the thrust. */
  public void runEngine(int lanes, StateLanes x, ControlLanes u, StateLanes dx) {
    engine.powerRate(lanes, u.throttle, x.pow, dx.pow);
    engine.findThrust(lanes, x);
    damage.onThrust(lanes, engine.thrust);
  }

  /** The third part: the aerodynamic coefficients. */
  public void meetAir(int lanes, StateLanes x, ControlLanes u) {
    aerodynamics.findCoefficients(lanes, x, kinematics.perVt, damage.onSurfaces(lanes, u));
  }

  /** The last part: the accelerations and load factors. */
  public void accelerate(int lanes, StateLanes x, StateLanes dx) {
    body.rates(lanes, x, aerodynamics.c, engine.thrust, dx);
    body.loadFactors(lanes, dx, nz, ny);
  }

  /** The total coefficients after the last call. */
  public Coefficients coefficients(int lane) {
    return aerodynamics.c.get(lane);
  }

  /** The acceleration over the ground after the last call: north, east and up, in ft/s². */
  public double[] acceleration(int lane) {
    return body.acceleration(lane, aerodynamics.c, engine.thrust);
  }
}
