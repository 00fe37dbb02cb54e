package gcas.campaigns.search;

import java.util.Arrays;

/**
 * One flight, as a search sees it.
 *
 * @param margins one for each way to fail, each in its own unit: 0 or less if the flight failed in
 *     that way, and never NaN
 */
public record Sample(long run, Inputs inputs, double[] margins, boolean undecided) {
  public boolean fails(int way) {
    return margins[way] <= 0;
  }

  public boolean failed() {
    return Arrays.stream(margins).anyMatch(margin -> margin <= 0);
  }

  public double[] point() {
    return inputs.point();
  }
}
