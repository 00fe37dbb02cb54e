package gcas.autopilot.lanes;

import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.lanes.StateLanes;

/** The feedback to the aileron or the rudder, in every lane. */
final class LateralLaw {
  private final double[] betaGain;
  private final double[] pGain;
  private final double[] rGain;
  private final double[] psGain;
  private final double[] nyrGain;

  LateralLaw(int capacity) {
    betaGain = new double[capacity];
    pGain = new double[capacity];
    rGain = new double[capacity];
    psGain = new double[capacity];
    nyrGain = new double[capacity];
  }

  void load(int lane, InnerLoopGains.Lateral gains) {
    betaGain[lane] = gains.beta();
    pGain[lane] = gains.p();
    rGain[lane] = gains.r();
    psGain[lane] = gains.intPs();
    nyrGain[lane] = gains.intNyr();
  }

  /** Overwrites {@code degrees} with the deflection, before its limits. */
  void deflect(int lanes, StateLanes x, double[] intPs, double[] intNyr, double[] degrees) {
    for (int i = 0; i < lanes; i++) {
      degrees[i] = betaGain[i] * x.beta[i] + pGain[i] * x.p[i] + rGain[i] * x.r[i];
    }
    for (int i = 0; i < lanes; i++) {
      degrees[i] = -(degrees[i] + psGain[i] * intPs[i] + nyrGain[i] * intNyr[i]);
    }
  }
}
