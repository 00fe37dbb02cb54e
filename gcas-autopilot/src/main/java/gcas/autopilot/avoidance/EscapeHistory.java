package gcas.autopilot.avoidance;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** A few of the escapes that were predicted before a recovery, to show how they closed. */
final class EscapeHistory {
  private static final int MOMENTS_KEPT = 8;
  private static final double APART_SECONDS = 1;

  /** The escapes of each moment, the best last. */
  private final List<List<Escape>> moments = new ArrayList<>();

  /** Keeps the newest moment, and some before it that are well apart or show more escapes. */
  void add(List<EscapeSet.Rated> escapes) {
    int count = moments.size();
    if (count >= 2
        && seconds(count - 1) - seconds(count - 2) < APART_SECONDS
        && moments.get(count - 1).size() <= moments.get(count - 2).size()) {
      moments.remove(count - 1);
    } else if (count == MOMENTS_KEPT) {
      moments.remove(0);
    }
    moments.add(escapes.stream().map(EscapeSet.Rated::escape).toList());
  }

  private double seconds(int moment) {
    return moments.get(moment).get(0).start().aircraft().seconds();
  }

  /**
   * Gives all that it has, in order, and forgets them. Each is scanned in full only when it is
   * read, which keeps that out of the time of the decision.
   */
  List<EscapePath> take() {
    List<Escape> escapes = moments.stream().flatMap(List::stream).toList();
    moments.clear();
    return new AbstractList<>() {
      @Override
      public EscapePath get(int index) {
        return escapes.get(index).path();
      }

      @Override
      public int size() {
        return escapes.size();
      }
    };
  }
}
