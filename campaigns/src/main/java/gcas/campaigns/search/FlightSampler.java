package gcas.campaigns.search;

import gcas.autopilot.flight.FlightPlan;
import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.model.Draws;
import gcas.scenarios.DrawsSection;
import gcas.scenarios.Scenario;
import gcas.scenarios.stl.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Flies a scenario for a search. */
public final class FlightSampler extends Sampler {
  /** With more values than this, a flight's noise would not fit in a scenario file. */
  private static final int MOST_NOISE = 100_000;

  private final WaysToFail ways;
  private final List<String> names;
  private final FlightPool pool;
  private final UnaryOperator<double[]> values;
  private final Consumer<Result> observer;
  private final List<Long> streams;
  private final int streamLength;
  private long flownSingly;

  /**
   * Prepares to fly.
   *
   * @param values gives the varied settings at a point of the standard normal space
   * @param observer is told of each flight in lanes, in order. It was judged by the parts of the
   *     requirements.
   */
  public FlightSampler(
      Scenario scenario, int threads, UnaryOperator<double[]> values, Consumer<Result> observer) {
    ways = new WaysToFail(scenario);
    names = ways.names();
    pool = ways.pool(threads);
    this.values = values;
    this.observer = observer;
    FlightPlan plan = scenario.plan();
    streams = DrawsSection.streamsOf(plan);
    streamLength = plan.endTick() + 1 - Draws.FIRST_INDEX;
  }

  @Override
  public int dimensions() {
    return pool.settings().size();
  }

  @Override
  public int noiseDimensions() {
    return hidesNoise() ? 0 : streams.size() * streamLength;
  }

  @Override
  public boolean hidesNoise() {
    return (long) streams.size() * streamLength > MOST_NOISE;
  }

  @Override
  public List<String> ways() {
    return names;
  }

  @Override
  protected List<Sample> measure(List<Inputs> inputs) {
    long first = simulations();
    List<Sample> samples = new ArrayList<>();
    pool.fly(
        IntStream.range(0, inputs.size()).iterator(),
        inputs.size(),
        i -> caseOf(first + i, inputs.get(i)),
        (some, results) ->
            () -> {
              for (Result result : results) {
                samples.add(
                    new Sample(
                        result.flown().run(),
                        inputs.get(samples.size()),
                        margins(result),
                        result.verdict() == Status.UNDECIDED));
                observer.accept(result);
              }
            });
    return samples;
  }

  /** Flies one case the accurate way, as {@code gcas run} would. */
  public Result flyAlone(Case flown) {
    countOne();
    return pool.flyAccurately(flown);
  }

  /** Flies one case as a search would in lanes, without counting it or telling the observer. */
  public Result flyInLanes(Case flown) {
    return pool.fly(List.of(flown)).get(0);
  }

  /** Counts a flight that {@link #flyInLanes} flew. */
  public void countOne() {
    flownSingly++;
  }

  /** Every flight flown, in lanes or alone. */
  public long simulations() {
    return flown() + flownSingly;
  }

  /** For each of the {@link #ways}, of a flight that this sampler flew. */
  public double[] margins(Result result) {
    return ways.margins(result);
  }

  public Case caseOf(long run, Inputs inputs) {
    Map<Long, float[]> given = new HashMap<>();
    for (int from = 0; from < inputs.noise().length; from += streamLength) {
      given.put(
          streams.get(given.size()), Arrays.copyOfRange(inputs.noise(), from, from + streamLength));
    }
    return new Case(run, values.apply(inputs.point()), given);
  }
}
