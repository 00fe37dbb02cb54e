package gcas.proof;

import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.io.Log;
import gcas.proof.Proof.Answer;
import gcas.proof.Proof.Part;
import gcas.proof.flights.Tube;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which cells are settled, and which to try next. The order depends on the findings alone.
 *
 * <p>It goes depth first, so that the share which is proved grows steadily. But it does so in
 * stages of depth, so that no corner which is hard holds up the rest.
 */
final class CellSearch {
  /** How many cells may be worked on at once. It is fixed, since it bears on the order. */
  private static final int DUE = 256;

  private static final int CUTS_A_STAGE = 6;

  /** A map leaves the edge of the proved part in cells of this share of the box. */
  private static final double MAP_SHARE = 1.0 / 4096;

  private final ProofProblem problem;
  private final boolean maps;
  private final FlightPool pool;
  private final Tube tube;
  private final List<Part> parts = new ArrayList<>();
  private final Deque<CellTask> due = new ArrayDeque<>();
  private final TreeMap<Integer, Deque<CellTask>> stages = new TreeMap<>();
  private Optional<Result> witness = Optional.empty();
  private double settledShare;
  private long attempts;

  /** Takes the inputs of any flight that is known not to pass. */
  CellSearch(ProofProblem problem, boolean maps, Optional<double[]> known) {
    this.problem = problem;
    this.maps = maps;
    pool = FlightPool.withoutFigures(problem.scenario(), problem.scenario().varied(), 1);
    tube = new Tube(problem.signals(), problem.family().usual().endTick());
    known.ifPresent(this::note);
    due.add(CellTask.first(problem.box(), known));
  }

  boolean isOver() {
    return due.isEmpty() || (witness.isPresent() && !maps);
  }

  /** The tasks whose findings are awaited, in order. New ones only ever join the end. */
  Collection<CellTask> due() {
    return due;
  }

  Tube tube() {
    return tube;
  }

  double settledShare() {
    return settledShare;
  }

  /** Takes the finding for the first task that is due. */
  void accept(CellFinding finding) {
    CellTask task = due.remove();
    attempts++;
    Log.debug("cell {}: {} {}", task.cell().shares(), finding.next(), finding.reason());
    finding.tube().ifPresent(tube::include);
    if (witness.filter(Result::violated).isEmpty()) {
      finding.witness().ifPresent(this::note);
    }
    boolean mapped = witness.isPresent() && task.cell().share() <= MAP_SHARE;
    switch (finding.next()) {
      case REFINE -> add(task.finer());
      case CUT_WIDE -> task.halves(finding.input(), finding.witness()).forEach(this::add);
      case CUT_NEAR -> {
        if (mapped) {
          settle(task, finding);
        } else {
          task.halves(finding.input(), finding.witness()).forEach(this::add);
        }
      }
      case PROVED, UNSAFE, GIVE_UP -> settle(task, finding);
    }
    while (due.size() < DUE && !stages.isEmpty()) {
      Deque<CellTask> stage = stages.firstEntry().getValue();
      due.add(stage.pop());
      if (stage.isEmpty()) {
        stages.pollFirstEntry();
      }
    }
  }

  Proof proof(boolean timedOut) {
    List<Part> all = new ArrayList<>(parts);
    Stream.concat(due.stream(), stages.values().stream().flatMap(Deque::stream))
        .map(task -> unproved(task.cell(), task.witness(), "the search ended first"))
        .forEach(all::add);
    return new Proof(problem.scenario(), List.copyOf(all), tube, witness, timedOut, attempts);
  }

  /** The first that fails is kept, or else the first that is undecided. */
  private void note(double[] values) {
    Result result = fly(values);
    witness = witness.isEmpty() || result.violated() ? Optional.of(result) : witness;
  }

  private Result fly(double[] values) {
    return pool.flyAccurately(new Case(problem.scenario().run(), values));
  }

  private void add(CellTask task) {
    stages.computeIfAbsent(task.cell().depth() / CUTS_A_STAGE, n -> new ArrayDeque<>()).push(task);
  }

  private void settle(CellTask task, CellFinding finding) {
    BoxCell cell = task.cell();
    settledShare += cell.share();
    parts.add(
        finding
            .tube()
            .map(own -> new Part(cell, Answer.PROVED, "", OptionalDouble.of(own.lowestAltFt())))
            .orElseGet(() -> unproved(cell, finding.witness(), finding.reason())));
  }

  private Part unproved(BoxCell cell, Optional<double[]> known, String reason) {
    boolean fails = known.map(this::fly).filter(Result::violated).isPresent();
    Answer answer = fails ? Answer.FALSIFIED : Answer.UNDECIDED;
    return new Part(cell, answer, reason, OptionalDouble.empty());
  }
}
