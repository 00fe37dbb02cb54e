package gcas.predictor.identify;

import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.gp.HilbertBasis.Axis;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.kernel.StationaryKernel;
import gcas.predictor.matrix.Spread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A box, a basis and length scales, all fixed by a few whole numbers so that they can be searched.
 *
 * @param lengthSteps for each variable, its length scale in half-ranges is √2 to this power; at
 *     {@link #LINEAR} the variable is left out of the basis
 */
record BasisChoice(List<Integer> lengthSteps) {
  private static final int LINEAR = 5;
  private static final int SHORTEST = -8;
  private static final int MOST_MOVES = 4;

  /** The basis reaches frequencies of this many inverse length scales, if the budget allows. */
  private static final double REACH = 4.5;

  static final double GAIN_WORTH_A_MOVE = 1;

  static BasisChoice linear(int variables) {
    return new BasisChoice(Collections.nCopies(variables, LINEAR));
  }

  /** Where a search begins: linear, or at a middling scale wherever sines have been asked for. */
  static BasisChoice first(int variables, int @Nullable [] counts) {
    return counts == null
        ? linear(variables)
        : new BasisChoice(Arrays.stream(counts).mapToObj(m -> m == 0 ? LINEAR : 0).toList());
  }

  private double relativeLength(int variable) {
    return Math.pow(2, lengthSteps.get(variable) / 2.0);
  }

  StationaryKernel kernel(KernelShape shape, Spread[] ranges, double variance) {
    double[] lengths = new double[ranges.length];
    Arrays.setAll(lengths, v -> relativeLength(v) * halfRange(ranges[v]));
    return new StationaryKernel(shape, variance, lengths);
  }

  /** The basis with at most {@code budget} functions. */
  HilbertBasis basis(Spread[] ranges, int budget) {
    int[] counts = new int[ranges.length];
    for (double reach = REACH; ; reach *= 0.97) {
      double size = 1;
      for (int v = 0; v < counts.length; v++) {
        double needed = reach * 2 * relativeHalfWidth(v) / (Math.PI * relativeLength(v));
        counts[v] = lengthSteps.get(v) == LINEAR ? 0 : (int) Math.ceil(needed);
        size *= Math.max(1, counts[v]);
      }
      if (size <= budget) {
        return basis(ranges, counts);
      }
    }
  }

  HilbertBasis basis(Spread[] ranges, int[] counts) {
    return new HilbertBasis(
        IntStream.range(0, ranges.length)
            .mapToObj(
                v ->
                    new Axis(
                        ranges[v].centre(), relativeHalfWidth(v) * halfRange(ranges[v]), counts[v]))
            .toList());
  }

  /** Functions are pinned to zero at the box's edge, which is felt for about a length scale. */
  private double relativeHalfWidth(int variable) {
    return 1 + Math.max(0.25, relativeLength(variable));
  }

  private static double halfRange(Spread range) {
    return range.varies() ? range.halfRange() : 1;
  }

  /** Climbs from this choice to its best neighbour, until none scores clearly higher. */
  BasisChoice improved(ToDoubleFunction<BasisChoice> logEvidence) {
    BasisChoice best = this;
    for (int move = 0; move < MOST_MOVES; move++) {
      BasisChoice next =
          Collections.max(best.neighbours(), Comparator.comparingDouble(logEvidence));
      if (!(logEvidence.applyAsDouble(next)
          > logEvidence.applyAsDouble(best) + GAIN_WORTH_A_MOVE)) {
        break;
      }
      best = next;
    }
    return best;
  }

  private List<BasisChoice> neighbours() {
    List<BasisChoice> all = new ArrayList<>();
    for (int v = 0; v < lengthSteps.size(); v++) {
      int step = lengthSteps.get(v);
      if (step == LINEAR) {
        all.add(with(v, 0));
      } else {
        all.add(with(v, limited(step + 1)));
        all.add(with(v, limited(step - 1)));
        all.add(with(v, LINEAR));
      }
    }
    return all;
  }

  private static int limited(int step) {
    return Math.max(SHORTEST, Math.min(LINEAR - 1, step));
  }

  private BasisChoice with(int variable, int step) {
    List<Integer> steps = new ArrayList<>(lengthSteps);
    steps.set(variable, step);
    return new BasisChoice(List.copyOf(steps));
  }
}
