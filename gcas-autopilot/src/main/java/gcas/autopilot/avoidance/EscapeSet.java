package gcas.autopilot.avoidance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The escapes from one start. Each is predicted only when it is asked for. */
final class EscapeSet {
  /** Of two escapes that are as good within this much, the preferred one is taken. */
  private static final double PREFERENCE_FT = 5;

  /** The error that a campaign might make in a predicted angle of attack or sideslip, rad. */
  private static final double FLOW_ERROR = 5e-4;

  /** Less than the margin of any escape that has an end. */
  private static final double LOST = -1e7;

  private static final List<EscapeKind> ALL = List.of(EscapeKind.values());

  private final EscapeLanes lanes;
  private final EscapeStart start;
  private final Lead lead;
  private final double enoughFt;
  private final @Nullable EscapePrediction[] predictions = new EscapePrediction[ALL.size()];
  private final @Nullable Rated[] rated = new Rated[ALL.size()];

  /**
   * An escape that has been scanned against the map.
   *
   * @param clearanceFt no more than the set's {@code enoughFt}
   */
  record Rated(Escape escape, double clearanceFt) {
    /**
     * How far it is from being closed, in the errors that a campaign might make; negative if it is
     * closed. Of escapes that have no end, the one that lasts longest has the most.
     */
    double margin(double neededFt) {
      return escape.ends().isEmpty()
          ? LOST + 1000.0 * escape.track().size()
          : Math.min(
              (clearanceFt - neededFt) / Escape.CLEARANCE_ERROR_FT,
              escape.flowMargin() / FLOW_ERROR);
    }

    /** The margin over the buffer, less a little for an escape that is not the preferred one. */
    double merit() {
      return margin(escape.start().settings().bufferFt())
          - escape.kind().ordinal() * PREFERENCE_FT / Escape.CLEARANCE_ERROR_FT;
    }
  }

  /** Clearances of more than {@code enoughFt} are not told apart, which saves most of a scan. */
  EscapeSet(EscapeLanes lanes, EscapeStart start, Lead lead, double enoughFt) {
    this.lanes = lanes;
    this.start = start;
    this.lead = lead;
    this.enoughFt = enoughFt;
  }

  /** Gives null, and has the escape predicted, if that has not been done yet. */
  @Nullable Rated get(EscapeKind kind) {
    int i = kind.ordinal();
    EscapePrediction prediction = predictions[i];
    if (prediction == null) {
      prediction = new EscapePrediction(kind, lead, start);
      predictions[i] = prediction;
      lanes.add(prediction);
    } else if (rated[i] == null && prediction.hasEnded()) {
      Escape escape = prediction.escape();
      rated[i] = new Rated(escape, escape.clearance(enoughFt));
    }
    return rated[i];
  }

  /** Over level ground there is nothing to turn away from. */
  private List<EscapeKind> kinds() {
    return start.briefing().map().steepestSlope() == 0 ? ALL.subList(0, 1) : ALL;
  }

  /** Every escape, the best last; or null, as for {@link #get}. */
  @Nullable List<Rated> all() {
    List<Rated> all = new ArrayList<>();
    for (EscapeKind kind : kinds()) {
      Rated one = get(kind);
      if (one != null) {
        all.add(one);
      }
    }
    all.sort(Comparator.comparingDouble(Rated::merit));
    return all.size() == kinds().size() ? all : null;
  }
}
