package gcas.predictor.identify;

import gcas.io.BadInputException;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model learned from a recording, with its order and its nonlinear part chosen by the error of
 * free runs on rows that were held out. The first outputs, less any part that follows the inputs at
 * once, are the first states; further states are hidden, and further outputs are linear in the
 * states and inputs.
 *
 * @param linear the linear model that did best on held-out rows, as a yardstick
 * @param heldOutErrors each output's root-mean-square error on held-out rows
 * @param convergence empty for a maximum-likelihood fit
 */
public record Identification(
    LearnedModel model,
    LearnedModel linear,
    double[] heldOutErrors,
    Optional<Convergence> convergence) {

  /** The total that {@link #learn} counts up to. */
  public static final long STEPS = 100;

  private static final long SEARCH_STEPS = 80;

  /**
   * A short recording cannot tell apart candidates whose costs are within this factor, and their
   * median is safer than any one of them.
   */
  private static final double NEAR_TIE = 1.3;

  private static final int MOST_MEMBERS = 5;

  /** Models are chosen on at most so many rows, and fewer if they have many channels. */
  private static final int MOST_SEARCH_ROWS = 8000;

  private static final int FEWEST_SEARCH_ROWS = 1000;
  private static final double SEARCH_WORK_PER_PASS = 2e8;

  /**
   * Learns a model, leaving out any {@linkplain Recording#withoutSpikes spikes}. The result depends
   * on the seed, and not on the number of threads.
   */
  public static Identification learn(
      Recording recording, Settings settings, LongConsumer progress) {
    settings.requireSuitable(recording);
    try {
      return learnSuitable(recording.withoutSpikes(), settings, progress);
    } catch (ArithmeticException e) {
      throw new BadInputException(
          settings.knownDynamics() == null
              ? "no model fits these outputs; look for wild values, or try fewer states"
              : "no model fits on top of the known dynamics; check that they stay finite, and are for one step in the log's units",
          e);
    }
  }

  private static Identification learnSuitable(
      Recording recording, Settings settings, LongConsumer progress) {
    Recording part = livelyPart(recording, settings);
    ModelSearch search =
        new ModelSearch(part, settings, share -> progress.accept((long) (share * SEARCH_STEPS)));
    Candidate linear = search.linear().get(0);
    boolean plain = settings.knownDynamics() == null && settings.basisCounts() == null;
    if (!plain) {
      Settings free = Settings.of(settings.states(), settings.method());
      linear = new ModelSearch(part, free, share -> {}).linear().get(0);
    }
    List<Candidate> ranked = search.nonlinear();
    List<Candidate> chosen = nearTies(ranked, settings);
    if (part.length() < recording.length()) {
      linear = linear.extendedTo(recording, Settings.of(settings.states(), settings.method()));
      Candidate best = ranked.get(0).extendedTo(recording, settings);
      chosen = List.of(plain && !(best.cost() < linear.cost()) ? linear : best);
    }
    progress.accept(SEARCH_STEPS);
    SplittableRandom random = new SplittableRandom(settings.seed());
    ModelDraws draws = new ModelDraws(chosen, recording, settings, random);
    LearnedModel model = settings.method() == Settings.Method.ML ? draws.best() : draws.sampled();
    progress.accept(STEPS);
    return new Identification(
        model,
        new ModelDraws(List.of(linear), recording, settings, random).best(),
        draws.heldOutErrors(),
        draws.convergence());
  }

  /**
   * The candidates to pool. Which of them scores best is partly luck, so the first, which stands
   * for them all, is the one of that order whose held-out runs are nearest to their median.
   */
  private static List<Candidate> nearTies(List<Candidate> ranked, Settings settings) {
    Candidate best = ranked.get(0);
    if (best.fit().recording().inputs().length == 0) {
      return List.of(best);
    }
    List<Candidate> ties =
        ranked.stream()
            .filter(candidate -> candidate.cost() <= NEAR_TIE * best.cost())
            // States that gain nothing give a nonlinear part room to fit the noise.
            .filter(
                candidate ->
                    candidate.states() <= best.states() || candidate.fit().draft().isLinear())
            .limit(MOST_MEMBERS)
            .toList();
    HeldOut median = HeldOut.ofMedian(ties.stream().map(Candidate::heldOut).toList());
    Candidate typical =
        ties.stream()
            .filter(candidate -> candidate.states() == best.states() && ties.size() > 2)
            .min(Comparator.comparingDouble(candidate -> candidate.heldOut().distanceTo(median)))
            .orElse(best);
    return Stream.concat(Stream.of(typical), ties.stream())
        .distinct()
        .limit(settings.method() == Settings.Method.ML ? 1 : MOST_MEMBERS)
        .toList();
  }

  /** The whole of a short recording, and of a long one the stretch in which most happens. */
  private static Recording livelyPart(Recording recording, Settings settings) {
    int states = settings.leastStates(recording);
    int outputs = recording.outputs().length;
    double work =
        ModelSearch.workPerRow(
            states, outputs, (states + outputs) * (states + recording.inputs().length + 2.0));
    int rows =
        (int) Math.max(FEWEST_SEARCH_ROWS, Math.min(MOST_SEARCH_ROWS, SEARCH_WORK_PER_PASS / work));
    if (recording.length() <= rows) {
      return recording;
    }
    return IntStream.rangeClosed(0, 2 * (recording.length() - 1) / rows)
        .map(half -> Math.min(half * rows / 2, recording.length() - rows))
        .mapToObj(from -> recording.part(from, from + rows))
        .max(Comparator.comparingDouble(Identification::liveliness))
        .orElseThrow();
  }

  private static double liveliness(Recording part) {
    return Arrays.stream(Spread.ofEach(Rows.stack(part.inputs(), part.outputs())))
        .mapToDouble(spread -> Math.log(spread.deviation() + Double.MIN_NORMAL))
        .sum();
  }
}
