package gcas.campaigns.estimate;

import gcas.campaigns.search.Inputs;
import gcas.campaigns.search.Sample;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/** What the failures that enter an estimate have in common: their ways, and a fair sample. */
final class FailureTally {
  private static final int MOST_KEPT = 1000;

  /** A failure's place in a weighted lottery; the lowest tickets are a fair sample. */
  private record Ticket(double number, Inputs inputs) {}

  private final PriorityQueue<Ticket> tickets =
      new PriorityQueue<>(Comparator.comparingDouble(Ticket::number).reversed());
  private final Random random;

  /** The probability of each way to fail. A flight can fail in several. */
  final double[] byWay;

  long failures;

  FailureTally(int ways, Random random) {
    byWay = new double[ways];
    this.random = random;
  }

  /** Takes a failure that stands for so much probability. */
  void add(Sample failure, double probability) {
    failures++;
    for (int way = 0; way < byWay.length; way++) {
      byWay[way] += failure.fails(way) ? probability : 0;
    }
    double number = -Math.log(1 - random.nextDouble()) / probability;
    tickets.add(new Ticket(number, new Inputs(failure.point())));
    if (tickets.size() > MOST_KEPT) {
      tickets.remove();
    }
  }

  /** The settings of failures chosen in proportion to their odds in the scenario. */
  List<Inputs> typical() {
    return tickets.stream().map(Ticket::inputs).toList();
  }
}
