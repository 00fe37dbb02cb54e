package gcas.scenarios;

import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Status;
import java.io.Serializable;
import java.util.List;

/**
 * The verdict on one flight, as {@link Judge} gives it.
 *
 * @param reason why it failed or is undecided, and empty if it passed. It holds no figures, so that
 *     a batch can count the flights that share it.
 * @param robustness zero or less exactly when it failed
 * @param requirements how it fared against each, in order
 */
public record Judgement(Status verdict, String reason, double robustness, List<Score> requirements)
    implements Serializable {

  /**
   * How a flight fared against one requirement.
   *
   * @param robustness over the rows that were flown; of either sign if it is undecided
   */
  public record Score(Status verdict, double robustness) implements Serializable {
    /** For searches: zero or less exactly when it failed. */
    public double margin() {
      return verdict == Status.UNDECIDED && robustness <= 0 ? Requirement.OUTRIGHT : robustness;
    }
  }

  public Judgement {
    requirements = List.copyOf(requirements);
  }

  public boolean violated() {
    return verdict == Status.FAILED;
  }
}
