package gcas.autopilot;

import gcas.model.Controls;
import gcas.model.Surface;
import gcas.model.lanes.ControlLanes;

/** A {@link Command} in every lane. Values stay until they are overwritten. */
public final class CommandLanes {
  private static final Surface[] SURFACES = Surface.values();

  public final double[] nz;
  public final double[] ps;
  public final double[] nyr;
  public final double[] throttle;

  /** 1 in a lane that takes {@link #controls} instead of the references, else 0. */
  public final double[] direct;

  public final ControlLanes controls;

  /**
   * How fast, in 1/s, an integrator is drawn back while it asks more of a surface than its travel.
   * At 0 it winds up, as in the benchmark.
   */
  public final double[] antiWindup;

  private boolean anyDirect;
  private boolean anyAntiWindup;

  public CommandLanes(int capacity) {
    nz = new double[capacity];
    ps = new double[capacity];
    nyr = new double[capacity];
    throttle = new double[capacity];
    direct = new double[capacity];
    antiWindup = new double[capacity];
    controls = new ControlLanes(capacity);
  }

  public void set(int lane, Command command) {
    antiWindup[lane] = 0;
    if (command instanceof Command.Reference reference) {
      nz[lane] = reference.nz();
      ps[lane] = reference.ps();
      nyr[lane] = reference.nyr();
      throttle[lane] = reference.throttle();
      direct[lane] = 0;
    } else {
      controls.set(lane, ((Command.Direct) command).controls());
      direct[lane] = 1;
      allowDirect();
    }
  }

  /**
   * Becomes a blend of two commands: the first where the share is 0, and the second where it is 1.
   * A share between those suits only commands of one kind.
   */
  public void blend(int lanes, double[] share, CommandLanes from, CommandLanes to) {
    blend(lanes, share, from.nz, to.nz, nz);
    blend(lanes, share, from.ps, to.ps, ps);
    blend(lanes, share, from.nyr, to.nyr, nyr);
    blend(lanes, share, from.throttle, to.throttle, throttle);
    if (from.anyAntiWindup || to.anyAntiWindup) {
      allowAntiWindup();
      blend(lanes, share, from.antiWindup, to.antiWindup, antiWindup);
    }
    if (from.anyDirect || to.anyDirect) {
      allowDirect();
      for (int i = 0; i < lanes; i++) {
        direct[i] = from.direct[i] + share[i] * (to.direct[i] - from.direct[i]);
      }
      blend(lanes, share, from.controls.throttle, to.controls.throttle, controls.throttle);
      for (Surface surface : SURFACES) {
        blend(
            lanes, share, from.controls.of(surface), to.controls.of(surface), controls.of(surface));
      }
    }
  }

  private static void blend(int lanes, double[] share, double[] from, double[] to, double[] out) {
    for (int i = 0; i < lanes; i++) {
      out[i] = (1 - share[i]) * from[i] + share[i] * to[i];
    }
  }

  /** Becomes the same as another. */
  public void copy(int lanes, CommandLanes other) {
    System.arraycopy(other.nz, 0, nz, 0, lanes);
    System.arraycopy(other.ps, 0, ps, 0, lanes);
    System.arraycopy(other.nyr, 0, nyr, 0, lanes);
    System.arraycopy(other.throttle, 0, throttle, 0, lanes);
    if (other.anyAntiWindup) {
      allowAntiWindup();
      System.arraycopy(other.antiWindup, 0, antiWindup, 0, lanes);
    }
    if (other.anyDirect) {
      allowDirect();
      System.arraycopy(other.direct, 0, direct, 0, lanes);
      System.arraycopy(other.controls.throttle, 0, controls.throttle, 0, lanes);
      for (Surface surface : SURFACES) {
        System.arraycopy(other.controls.of(surface), 0, controls.of(surface), 0, lanes);
      }
    }
  }

  /** Leaves nothing of a lane's last flight behind. */
  public void clear(int lane) {
    set(lane, Command.NEUTRAL);
    controls.set(lane, new Controls(0, 0, 0, 0));
  }

  /** Must be called by whoever writes to {@link #direct}, which is not read until then. */
  public void allowDirect() {
    anyDirect = true;
  }

  /**
   * Likewise for {@link #antiWindup}. Whoever calls it must write nz, ps and nyr at every
   * evaluation.
   */
  public void allowAntiWindup() {
    anyAntiWindup = true;
  }

  public boolean anyAntiWindup() {
    return anyAntiWindup;
  }

  public boolean anyDirect() {
    return anyDirect;
  }
}
