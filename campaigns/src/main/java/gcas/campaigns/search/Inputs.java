package gcas.campaigns.search;

import gcas.model.air.GustFilter;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.Random;

/**
 * All that decides a flight, as values that the scenario makes independent and standard normal.
 *
 * @param point a coordinate for each varied setting
 * @param noise the values behind the gusts and sensor noise; with none, the flight draws its own
 */
public record Inputs(double[] point, float[] noise) {
  /** Leaves the noise to the flight, which costs nothing. */
  public Inputs(double[] point) {
    this(point, new float[0]);
  }

  /** Random inputs, with the settings and the noise spread so many times as wide as they are. */
  public static Inputs draw(Sampler sampler, double spread, double noiseSpread, Random random) {
    double[] point = new double[sampler.dimensions()];
    Arrays.setAll(point, d -> spread * random.nextGaussian());
    float[] noise = new float[noiseSpread > 0 ? sampler.noiseDimensions() : 0];
    return new Inputs(point, blend(noise, noiseSpread, random));
  }

  /** Adds fresh noise of this spread, and keeps as much of the old as leaves the variance 1. */
  static float[] blend(float[] noise, double fresh, Random random) {
    double kept = Math.sqrt(Math.max(0, 1 - fresh * fresh));
    long key = random.nextLong();
    float[] blended = new float[noise.length];
    for (int i = 0; i < noise.length; i++) {
      // Three decimals are enough, and keep the file of a stored flight short.
      double value = kept * noise[i] + fresh * GustFilter.quickNormal(key, i);
      blended[i] = (float) Math.rint(1000 * value) / 1000;
    }
    return blended;
  }

  /** The squared distance from the middle. Noise counts only where it is louder than any chance. */
  double remoteness() {
    double excess = -noise.length - 4 * Math.sqrt(2.0 * noise.length);
    for (float value : noise) {
      excess += value * value;
    }
    return Rows.dot(point, point) + Math.max(0, excess);
  }
}
