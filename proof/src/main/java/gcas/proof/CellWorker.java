package gcas.proof;

import gcas.proof.CellFinding.Next;
import gcas.proof.flights.CellEnclosure;
import gcas.proof.flights.Obstacle;
import gcas.proof.flights.Tube;
import gcas.proof.sets.SetFlow;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Tries cells, one after another. A finding depends on its task alone. It serves one thread.
 *
 * <p>If a cell cannot be enclosed, trial flights look for a failure in it, starting where the
 * enclosure points. With a failure, the cell is halved across the input that best parts the flights
 * that fail from those that pass. Without one, it is halved across the input whose width cost the
 * most, or gets shorter steps if it is already small.
 */
final class CellWorker {
  private static final int TRIAL_FLIGHTS = 32;
  private static final int MOST_HALVINGS = 5;

  /** Below this blame, the length of a step costs more tightness than any input's width. */
  private static final double SLIGHT_BLAME = 1;

  /** Below this, a cell is a single flight for all that an enclosure can tell. */
  private static final double NO_BLAME = 1e-6;

  /** No cut rids a cell of a bank of 180°, so they stop at this radius in the bank, in radians. */
  private static final double SEAM_RADIUS = Math.toRadians(0.005);

  private final ProofProblem problem;
  private final TrialFlights trials;

  CellWorker(ProofProblem problem) {
    this.problem = problem;
    trials = new TrialFlights(problem.scenario(), 1);
  }

  CellFinding settle(CellTask task) {
    BoxCell cell = task.cell();
    if (task.witness().isPresent()) {
      List<double[]> known = List.of(cell.placeOf(task.witness().get()));
      return unproved(cell, trials.fly(cell, TRIAL_FLIGHTS, known), task.witness().get());
    }
    try {
      Tube tube =
          new CellEnclosure(
                  problem.family(),
                  problem.claims(),
                  cell.values(),
                  new SetFlow.Care(task.halvings(), 1),
                  CellEnclosure.Watcher.NONE)
              .prove();
      return new CellFinding(Next.PROVED, 0, "", Optional.empty(), Optional.of(tube));
    } catch (Obstacle obstacle) {
      List<double[]> suspect = List.of(cell.placeOf(obstacle.suspect()));
      TrialFlights.Sampled sampled = trials.fly(cell, TRIAL_FLIGHTS, suspect);
      return sampled
          .witness()
          .map(witness -> unproved(cell, sampled, witness))
          .orElseGet(() -> blocked(task, obstacle));
    }
  }

  private static CellFinding unproved(BoxCell cell, TrialFlights.Sampled sampled, double[] known) {
    Optional<Integer> input = highest(cell, sampled.parting());
    Optional<double[]> witness = Optional.of(sampled.witness().orElse(known));
    return sampled.anyPassed() && input.isPresent()
        ? new CellFinding(
            Next.CUT_NEAR, input.get(), "some flights do not pass", witness, Optional.empty())
        : new CellFinding(
            Next.UNSAFE, 0, "no flight that was tried passes", witness, Optional.empty());
  }

  private static CellFinding blocked(CellTask task, Obstacle obstacle) {
    double[] blame = obstacle.blame();
    Optional<Integer> input = highest(task.cell(), blame);
    double most = input.map(i -> blame[i]).orElse(0.0);
    Next next;
    if (obstacle.kind() == Obstacle.Kind.SEAM) {
      next = most > SEAM_RADIUS ? Next.CUT_NEAR : Next.GIVE_UP;
    } else if (most < SLIGHT_BLAME / Math.pow(4, task.halvings() - 1)
        && task.halvings() < MOST_HALVINGS) {
      next = Next.REFINE;
    } else if (most > NO_BLAME) {
      next = obstacle.kind() == Obstacle.Kind.WIDTH ? Next.CUT_WIDE : Next.CUT_NEAR;
    } else {
      next = Next.GIVE_UP;
    }
    return new CellFinding(
        next, input.orElse(0), obstacle.reason(), Optional.empty(), Optional.empty());
  }

  private static Optional<Integer> highest(BoxCell cell, double[] scores) {
    return IntStream.range(0, scores.length)
        .filter(cell::canCut)
        .boxed()
        .max(Comparator.comparingDouble(input -> scores[input]));
  }
}
