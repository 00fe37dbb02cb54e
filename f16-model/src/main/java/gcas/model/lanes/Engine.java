package gcas.model.lanes;

import gcas.tables.Axis;
import gcas.tables.Cursor;
import gcas.tables.Table;
import gcas.tables.TableLanes;
import java.util.List;

/** The afterburning turbofan: a lag on power, and thrust tables at three power levels. */
final class Engine {
  /** In pounds. */
  final double[] thrust;

  final double[] mach;

  private final double[] altitude;
  private final double[] idleShare;
  private final double[] militaryShare;
  private final double[] maximumShare;
  private final Cursor byMach;
  private final Cursor byAltitude;
  private final TableLanes idle;
  private final TableLanes military;
  private final TableLanes maximum;

  /** Until some lane has lit it, its table is left out. It would change no lane's thrust. */
  private boolean anyAfterburner;

  Engine(Table idle, Table military, Table maximum, int capacity) {
    List<Table> all = List.of(idle, military, maximum);
    byMach = new Cursor(Axis.merge(all.stream().map(Table::rowAxis).toList()), capacity);
    byAltitude = new Cursor(Axis.merge(all.stream().map(Table::columnAxis).toList()), capacity);
    this.idle = new TableLanes(idle, byMach, byAltitude);
    this.military = new TableLanes(military, byMach, byAltitude);
    this.maximum = new TableLanes(maximum, byMach, byAltitude);
    thrust = new double[capacity];
    mach = new double[capacity];
    altitude = new double[capacity];
    idleShare = new double[capacity];
    militaryShare = new double[capacity];
    maximumShare = new double[capacity];
  }

  /** The power that a throttle setting asks for. */
  static double commandedPower(double throttle) {
    return throttle <= 0.77 ? 64.94 * throttle : 217.38 * throttle - 117.38;
  }

  void powerRate(int lanes, double[] throttle, double[] pow, double[] rate) {
    for (int i = 0; i < lanes; i++) {
      double commanded = commandedPower(throttle[i]);
      if (pow[i] >= 50) {
        anyAfterburner = true;
        rate[i] = 5 * ((commanded >= 50 ? commanded : 40) - pow[i]);
      } else {
        double gap = (commanded >= 50 ? 60 : commanded) - pow[i];
        rate[i] = gap * (gap <= 25 ? 1 : gap >= 50 ? 0.1 : 1.9 - 0.036 * gap);
      }
    }
  }

  void findThrust(int lanes, StateLanes x) {
    Atmosphere.mach(lanes, x.vt, x.alt, mach);
    shareOut(lanes, x.pow, x.alt);
    byMach.moveTo(lanes, mach);
    byAltitude.moveTo(lanes, altitude);
    military.read(lanes, thrust);
    LaneMath.multiply(lanes, militaryShare, thrust, thrust);
    idle.add(lanes, idleShare, thrust);
    if (anyAfterburner) {
      maximum.add(lanes, maximumShare, thrust);
    }
  }

  /** Thrust is linear in power from idle (0) to military (50) to maximum (100). */
  private void shareOut(int lanes, double[] pow, double[] alt) {
    for (int i = 0; i < lanes; i++) {
      double excess = 0.02 * pow[i] - 1;
      double size = Math.abs(excess);
      idleShare[i] = 0.5 * (size - excess);
      militaryShare[i] = 1 - size;
      maximumShare[i] = 0.5 * (size + excess);
      altitude[i] = 0.5 * (Math.abs(alt[i]) + alt[i]); // below sea level reads as 0
    }
  }
}
