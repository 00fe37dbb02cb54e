package gcas.predictor.smoothing;

import static gcas.predictor.smoothing.SmoothingModel.ESTIMATED;
import static gcas.predictor.smoothing.SmoothingModel.SENSED;

import gcas.autopilot.Signal;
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
  private final List<Band> bands;
  private final double[] effectiveParticles;
  private final double[] noiseSums = new double[SENSED.size()];
  private int smoothed;

  SmoothedRows(FlightReadings log, int rows) {
    this.log = log;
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
      if (o < bands.size()) {
        estimates.put(signal, bands.get(o));
      }
      if (log.has(signal)) {
        readings.put(signal, log.of(signal));
        noise.put(signal, Math.sqrt(noiseSums[o] / smoothed));
      }
    }
    return new Result(estimates, readings, noise, Spread.median(effectiveParticles));
  }
}
