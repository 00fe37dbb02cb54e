package gcas.campaigns;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.model.Ground;
import gcas.scenarios.Judge;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.stl.Requirement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Flies cases of one scenario in lanes, on several threads, and gives the results in the order of
 * the cases. A result depends on its case and the seed alone. Memory does not grow with the number
 * of cases. Use a pool from one thread, and keep it between the rounds of a search.
 */
public final class FlightPool {
  private static final int MOST_THREADS = 1024;

  /** Work on the results of some consecutive items, such as writing them out as text. */
  @FunctionalInterface
  public interface Digest<T> {
    /**
     * Is called by several threads at once, and in any order.
     *
     * @return the rest of the work, which is run in the order of the items, by one thread at a time
     */
    Runnable of(List<T> items, List<Result> results);
  }

  private final Planner planner;
  private final long seed;
  private final List<Worker> workers = new ArrayList<>();

  /**
   * Prepares to fly a scenario.
   *
   * @param settings those that each case has values for
   * @param seed with a case's run number, decides its noise and turbulence
   */
  public FlightPool(Scenario scenario, List<Setting> settings, long seed, int threads) {
    this(scenario, scenario.requirements(), settings, seed, threads, scenario::figures, Set.of());
  }

  /** For a search, which has no use for the scenario's figures; some cost further flights. */
  public static FlightPool withoutFigures(Scenario scenario, List<Setting> settings, int threads) {
    return new FlightPool(
        scenario, scenario.requirements(), settings, scenario.seed(), threads, List::of, Set.of());
  }

  /**
   * Flies the varied settings, with other requirements and figures than the scenario's.
   *
   * @param figures which all threads share
   * @param signals those that the figures read
   */
  public static FlightPool judging(
      Scenario scenario,
      List<Requirement> requirements,
      List<FlightFigure> figures,
      Set<Signal> signals,
      int threads) {
    return new FlightPool(
        scenario,
        requirements,
        scenario.varied(),
        scenario.seed(),
        threads,
        () -> figures,
        signals);
  }

  /** Flies cases as a batch does, but judges them by other requirements, and keeps no figures. */
  public static FlightPool judging(
      Scenario scenario, List<Requirement> requirements, List<Setting> settings, int threads) {
    return new FlightPool(
        scenario, requirements, settings, scenario.seed(), threads, List::of, Set.of());
  }

  private FlightPool(
      Scenario scenario,
      List<Requirement> requirements,
      List<Setting> settings,
      long seed,
      int threads,
      Supplier<List<FlightFigure>> figures,
      Set<Signal> signals) {
    requireThreads(threads);
    planner = scenario.planner(settings);
    this.seed = seed;
    Ground ground = scenario.plan().ground();
    for (int i = 0; i < threads; i++) {
      Judge judge = new Judge(requirements, ground);
      workers.add(new Worker(scenario, judge, planner, seed, threads, figures.get(), signals));
    }
  }

  /** Refuses a number of threads that no campaign can use. */
  public static void requireThreads(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new BadInputException("threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    }
  }

  public static int allCores() {
    return Runtime.getRuntime().availableProcessors();
  }

  public List<Setting> settings() {
    return planner.settings();
  }

  public List<Result> fly(List<Case> cases) {
    List<Result> all = new ArrayList<>(cases.size());
    fly(
        cases.iterator(),
        cases.size(),
        flown -> flown,
        (flown, results) -> () -> all.addAll(results));
    return all;
  }

  /**
   * Flies the case of every item. The iterator is called from any thread, but by one at a time. If
   * anything throws, or this thread is interrupted, the other flights are abandoned.
   *
   * @param expected about how many items there are, by which they are shared out
   */
  public <T> void fly(
      Iterator<T> items, long expected, Function<T, Case> caseOf, Digest<T> digest) {
    Dispatcher.Source source =
        most -> {
          List<T> taken = new ArrayList<>(most);
          List<Case> cases = new ArrayList<>(most);
          while (taken.size() < most && items.hasNext()) {
            T item = items.next();
            taken.add(item);
            cases.add(caseOf.apply(item));
          }
          return taken.isEmpty()
              ? null
              : new CaseGroup(cases, results -> digest.of(taken, results));
        };
    serve(new Dispatcher(source, expected, workers.size()));
  }

  private void serve(Dispatcher dispatcher) {
    List<Thread> helpers = new ArrayList<>();
    for (Worker worker : workers.subList(1, dispatcher.usefulThreads())) {
      Thread thread = new Thread(() -> worker.serve(dispatcher), "gcas-campaign");
      thread.setDaemon(true);
      thread.start();
      helpers.add(thread);
    }
    workers.get(0).serve(dispatcher);
    for (Thread helper : helpers) {
      joinUninterruptibly(helper);
    }
    dispatcher.rethrow();
  }

  /** Flies one case the accurate way, as {@code gcas run} would. */
  public Result flyAccurately(Case flown) {
    return workers.get(0).flyAccurately(flown);
  }

  /** The case as a scenario of its own, which {@code gcas run} flies to the same bits. */
  public Scenario scenarioOf(Case flown) {
    return planner.fix(flown.values(), seed, flown.run());
  }

  /** No result may be delivered after {@link #fly} has returned. */
  private static void joinUninterruptibly(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
