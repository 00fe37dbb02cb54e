package gcas.model.lanes;

import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.tables.AeroTerm;
import gcas.tables.AircraftData;

/** Builds the six coefficients: static terms, then damping, then the centre of gravity. */
final class Aerodynamics {
  final CoefficientLanes c;

  private final Airframe.Geometry size;
  private final AeroTerms terms;
  private final AeroTerms lastDamping;
  private final boolean dampsTwice;
  private final CoefficientLanes scales;

  /** How far the centre of gravity lies ahead of the data's, in chords. */
  private final double[] cgAhead;

  // The body rates made dimensionless.
  private final double[] pHat;
  private final double[] qHat;
  private final double[] rHat;

  // Steps that no lane has needed are left out. They would change no lane's value.
  private boolean anyScaled;
  private boolean anyShifted;

  Aerodynamics(AeroModel model, AircraftData data, Airframe.Geometry size, int capacity) {
    this.size = size;
    dampsTwice = model == AeroModel.AEROBENCH;
    terms =
        model == AeroModel.STEVENS
            ? new TableTerms(data, capacity)
            : new PolynomialTerms(data.polynomials(), capacity);
    lastDamping = dampsTwice ? new TableTerms(data, capacity) : terms;
    c = new CoefficientLanes(capacity);
    scales = new CoefficientLanes(capacity);
    cgAhead = new double[capacity];
    pHat = new double[capacity];
    qHat = new double[capacity];
    rHat = new double[capacity];
  }

  void load(int lane, Aircraft aircraft) {
    scales.set(lane, aircraft.scales());
    for (double[] scale : scales.all) {
      anyScaled |= scale[lane] != 1;
    }
    cgAhead[lane] = 0;
    moveCgAft(lane, aircraft.xcg() - Aircraft.REFERENCE_XCG);
  }

  void moveCgAft(int lane, double chords) {
    cgAhead[lane] -= chords;
    anyShifted |= chords != 0;
  }

  void findCoefficients(int lanes, StateLanes x, double[] perVt, ControlLanes u) {
    findRates(lanes, x, perVt);
    terms.moveTo(lanes, x, u);
    terms.staticTerms(lanes, x, u, c);
    if (dampsTwice) {
      dampAndShift(lanes, terms);
      lastDamping.moveTo(lanes, x, u);
    }
    if (anyScaled) {
      for (int k = 0; k < c.all.length; k++) {
        LaneMath.multiply(lanes, scales.all[k], c.all[k], c.all[k]);
      }
    }
    dampAndShift(lanes, lastDamping);
  }

  private void findRates(int lanes, StateLanes x, double[] perVt) {
    double halfSpan = size.spanFt() / 2;
    double halfChord = size.chordFt() / 2;
    for (int i = 0; i < lanes; i++) {
      double per = perVt[i];
      pHat[i] = x.p[i] * halfSpan * per;
      qHat[i] = x.q[i] * halfChord * per;
      rHat[i] = x.r[i] * halfSpan * per;
    }
  }

  private void dampAndShift(int lanes, AeroTerms damping) {
    damping.add(lanes, AeroTerm.CXQ, qHat, c.cx);
    damping.add(lanes, AeroTerm.CZQ, qHat, c.cz);
    damping.add(lanes, AeroTerm.CMQ, qHat, c.cm);
    damping.add(lanes, AeroTerm.CYR, rHat, c.cy);
    damping.add(lanes, AeroTerm.CYP, pHat, c.cy);
    damping.add(lanes, AeroTerm.CLR, rHat, c.cl);
    damping.add(lanes, AeroTerm.CLP, pHat, c.cl);
    damping.add(lanes, AeroTerm.CNR, rHat, c.cn);
    damping.add(lanes, AeroTerm.CNP, pHat, c.cn);
    if (anyShifted) {
      shiftMoments(lanes);
    }
  }

  private void shiftMoments(int lanes) {
    double chordsASpan = size.chordFt() / size.spanFt();
    for (int i = 0; i < lanes; i++) {
      double ahead = cgAhead[i];
      c.cm[i] += c.cz[i] * ahead;
      c.cn[i] -= c.cy[i] * ahead * chordsASpan;
    }
  }
}
