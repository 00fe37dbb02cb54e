package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import gcas.predictor.particle.Band;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What was learned: models of one form or of several, whose runs are pooled.
 *
 * @param members the one that best stands for them all comes first
 * @param modelErrors for each output, the standard deviation of what the models missed on held-out
 *     rows, beyond sensor noise
 */
public record LearnedModel(List<Member> members, double[] modelErrors) {
  /** The half-width of a Gaussian's central 95%, in standard deviations. */
  static final double BAND_DEVIATIONS = 1.96;

  /** Models of one form, with what it takes to start them on a new recording. */
  public record Member(Ensemble ensemble, StartRule start) {}

  public LearnedModel {
    members = List.copyOf(members);
  }

  /** The models of the first member. */
  public Ensemble ensemble() {
    return members.get(0).ensemble;
  }

  /** Whether no member has a Gaussian-process part. */
  public boolean isLinear() {
    return members.stream()
        .flatMap(member -> member.ensemble.form().basis().axes().stream())
        .allMatch(axis -> axis.count() == 0);
  }

  /** The number of models, over all the members. */
  public int size() {
    return members.stream().mapToInt(member -> member.ensemble.models().size()).sum();
  }

  /**
   * Runs freely on the recording's inputs. Of its outputs, only the first row's are read. The bands
   * hold the spread of the runs and the {@link #modelErrors}.
   */
  public Ensemble.Simulation simulate(Recording recording, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    FreeRuns runs = new FreeRuns(size(), recording.inputs(), recording.length(), random);
    members.forEach(
        member -> runs.add(member.ensemble, member.start.firstStates(recording, random)));
    Ensemble.Simulation simulation = runs.simulate();
    List<Band> bands = new ArrayList<>();
    for (int o = 0; o < modelErrors.length; o++) {
      Band band = widened(simulation.outputs().get(o), modelErrors[o]);
      for (int t = 0; t < recording.length(); t++) {
        band.low()[t] = ensemble().outputLimits().clamp(o, band.low()[t]);
        band.high()[t] = ensemble().outputLimits().clamp(o, band.high()[t]);
      }
      bands.add(band);
    }
    return new Ensemble.Simulation(bands, simulation.shareOutside());
  }

  /** A band that also allows for an independent Gaussian error of this standard deviation. */
  public static Band widened(Band band, double deviation) {
    Band wide = new Band(band.low().clone(), band.median(), band.high().clone());
    double reach = BAND_DEVIATIONS * deviation;
    for (int t = 0; t < band.median().length && reach > 0; t++) {
      double median = band.median()[t];
      wide.low()[t] = median - Math.hypot(median - band.low()[t], reach);
      wide.high()[t] = median + Math.hypot(band.high()[t] - median, reach);
    }
    return wide;
  }

  /**
   * The learned function along one variable, over the range where training mostly kept it, with the
   * other variables at their means.
   *
   * @param nextStates a band for each state
   */
  public record Slice(double[] values, List<Band> nextStates) {}

  /** The first member's slice along a state or, counting on from the states, an input. */
  public Slice slice(int variable, int points) {
    StartRule start = members.get(0).start;
    double[][] variables = new double[ensemble().form().variables()][];
    Arrays.setAll(variables, v -> Rows.filled(points, start.means()[v]));
    double reach = 2 * Math.sqrt(start.covariance()[variable][variable]);
    variables[variable] =
        Rows.evenlySpaced(start.means()[variable] - reach, start.means()[variable] + reach, points);
    return new Slice(variables[variable], ensemble().nextStates(variables));
  }

  /** The standard deviation of each output's noise. */
  public double[] outputDeviations() {
    return IntStream.range(0, ensemble().form().outputs())
        .mapToDouble(
            o ->
                Math.sqrt(
                    ensemble().models().stream()
                        .mapToDouble(m -> m.outputNoise()[o])
                        .average()
                        .orElseThrow()))
        .toArray();
  }
}
