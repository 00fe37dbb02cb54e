package gcas.predictor.smoothing;

import static gcas.predictor.smoothing.SmoothingModel.ESTIMATED;
import static gcas.predictor.smoothing.SmoothingModel.SENSED;

import gcas.autopilot.Signal;
import gcas.model.lanes.LaneMath;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import gcas.predictor.particle.Band;
import gcas.predictor.particle.ParticleSmoother;
import gcas.predictor.smoothing.FlightSmoother.Result;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Joins the stretches of a smoothed flight. */
final class SmoothedRows {
  private final FlightReadings log;
  private final boolean isF16;
  private final List<Band> bands;
  private final double[] effectiveParticles;
  private final double[] noiseSums = new double[SENSED.size()];
  private int smoothed;

  SmoothedRows(FlightReadings log, boolean isF16) {
    this.log = log;
    this.isF16 = isF16;
    int rows = log.rows();
    bands = Band.ofLength(rows, ESTIMATED.size());
    effectiveParticles = Rows.filled(rows, Double.NaN);
  }

  /** Takes the next stretch, and returns the number of the row after it. */
  int add(StretchFit fit, ParticleSmoother sampled) {
    for (int v = 0; v < bands.size(); v++) {
      bands.get(v).set(fit.from(), sampled.states().get(v), fit.kept());
    }
    System.arraycopy(sampled.effectiveSizes(), 0, effectiveParticles, fit.from(), fit.kept());
    Rows.addScaled(noiseSums, 0, fit.kept(), fit.outputNoise());
    smoothed += fit.kept();
    return fit.from() + fit.kept();
  }

  Result result() {
    Map<Signal, Band> estimates = new EnumMap<>(Signal.class);
    Map<Signal, double[]> readings = new EnumMap<>(Signal.class);
    Map<Signal, Double> noise = new EnumMap<>(Signal.class);
    for (int o = 0; o < SENSED.size(); o++) {
      Signal signal = SENSED.get(o);
      if (o < bands.size() && isTold(signal)) {
        estimates.put(signal, withinTravel(signal, bands.get(o)));
      }
      if (log.has(signal) && isTold(signal)) {
        readings.put(signal, log.of(signal));
        noise.put(signal, Math.sqrt(noiseSums[o] / smoothed));
      }
    }
    return new Result(isF16, estimates, readings, noise, Spread.median(effectiveParticles));
  }

  /** Whether the log says anything of a signal. What rests on a guess alone is left out. */
  private boolean isTold(Signal signal) {
    boolean tracked = log.has(Signal.PN) && log.has(Signal.PE);
    boolean turned = log.hasAttitude();
    if (FlightSmoother.isF16Only(signal)) {
      return isF16;
    }
    return log.has(signal)
        || switch (signal) {
          case WIND_N, WIND_E -> tracked && (isF16 || log.has(Signal.VT));
          case WIND_UP -> log.has(Signal.ALT) && (isF16 || log.has(Signal.ALPHA));
          case P, Q, R -> isF16 || (turned && log.has(Signal.PSI));
          case ALPHA -> isF16 || (turned && log.has(Signal.ALT) && log.showsForces());
          case BETA -> isF16 || (turned && tracked && log.has(Signal.PSI));
          case VT -> tracked;
          default -> isF16;
        };
  }

  /** The filter knows no stops, so the ends of a band may lie beyond them. */
  private static Band withinTravel(Signal signal, Band band) {
    if (signal == Signal.POW || signal == Signal.THROTTLE) {
      for (double[] values : List.of(band.low(), band.median(), band.high())) {
        LaneMath.clamp(values.length, 0, signal == Signal.POW ? 100 : 1, values);
      }
    }
    return band;
  }
}
