package gcas.proof;

import gcas.campaigns.FlightPool;
import gcas.campaigns.batch.Fingerprint;
import gcas.scenarios.Scenario;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Proves that every flight in a scenario's box passes, or finds one that does not. It cuts the box
 * into cells until each can be enclosed. Unless the time runs out, the result does not depend on
 * the number of threads, nor on whether the search was stopped and taken up again.
 *
 * <pre>{@code
 * Proof proof = Prover.prove(Scenario.load("box"), Prover.Options.within(Duration.ofMinutes(1)));
 * boolean safe = proof.answer() == Proof.Answer.PROVED;
 * }</pre>
 */
public final class Prover {
  /**
   * How to search.
   *
   * @param maps whether to carry on past a flight that does not pass, to find the part that does
   * @param checkpoints a folder in which to keep what is done, and to look for earlier work
   * @param progress is told the share of the box that is settled
   */
  public record Options(
      int threads,
      Duration timeLimit,
      boolean maps,
      Optional<Path> checkpoints,
      DoubleConsumer progress) {

    /** On every core, until the first flight that does not pass. */
    public static Options within(Duration timeLimit) {
      return new Options(FlightPool.allCores(), timeLimit, false, Optional.empty(), share -> {});
    }
  }

  /** So many flights, corners first, look for a failure before any cell is enclosed. */
  private static final int FIRST_FLIGHTS = 512;

  private final CellSearch search;
  private final Options options;
  private final long deadlineNs;
  private final ThreadLocal<CellWorker> workers;

  private Prover(ProofProblem problem, Options options) {
    this.options = options;
    deadlineNs = System.nanoTime() + options.timeLimit().toNanos();
    workers = ThreadLocal.withInitial(() -> new CellWorker(problem));
    TrialFlights trials = new TrialFlights(problem.scenario(), options.threads());
    Optional<double[]> witness = trials.fly(problem.box(), FIRST_FLIGHTS, List.of()).witness();
    search = new CellSearch(problem, options.maps(), witness);
  }

  /**
   * Searches until the box is settled or the time is up.
   *
   * @throws gcas.io.BadInputException naming whatever in the scenario a proof cannot enclose
   */
  public static Proof prove(Scenario scenario, Options options) {
    return prove(ProofProblem.of(scenario), options);
  }

  public static Proof prove(ProofProblem problem, Options options) {
    Prover prover = new Prover(problem, options);
    try (ProofJournal journal =
        options
            .checkpoints()
            .map(folder -> folder.resolve(nameOf(problem, options.maps())))
            .map(file -> new ProofJournal(file, problem))
            .orElse(null)) {
      if (journal != null) {
        prover.replay(journal);
      }
      return prover.search.proof(!prover.work(journal));
    }
  }

  /** Differs between any two searches that could find different things, as by another build. */
  public static String nameOf(ProofProblem problem, boolean maps) {
    return Fingerprint.nameOf(problem.scenario(), maps ? "map" : "proof");
  }

  private void replay(ProofJournal journal) {
    while (!search.isOver()) {
      Optional<CellFinding> kept = journal.next();
      if (kept.isEmpty()) {
        return;
      }
      search.accept(kept.get());
    }
  }

  /** Gives false if the time ran out. */
  private boolean work(@Nullable ProofJournal journal) {
    ExecutorService threads = Executors.newFixedThreadPool(options.threads(), Prover::daemon);
    Deque<Future<CellFinding>> running = new ArrayDeque<>();
    try {
      while (!search.isOver()) {
        options.progress().accept(search.settledShare());
        search.due().stream()
            .skip(running.size())
            .forEach(task -> running.add(threads.submit(() -> workers.get().settle(task))));
        CellFinding finding =
            running.remove().get(deadlineNs - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (journal != null) {
          journal.add(finding, search.tube());
        }
        search.accept(finding);
      }
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the proof was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
    } finally {
      threads.shutdownNow();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "gcas-proof");
    thread.setDaemon(true);
    return thread;
  }
}
