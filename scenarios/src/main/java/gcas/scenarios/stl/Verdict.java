package gcas.scenarios.stl;

import java.util.Optional;

/**
 * How one flight fared against one requirement.
 *
 * @param robustness the margin by which it holds, or if zero or less, fails; for one that is
 *     undecided, the margin so far
 * @param violation present when it fails
 * @param reason why it fails or is undecided; empty if it holds
 */
public record Verdict(
    String formula,
    Status status,
    double robustness,
    Optional<Violation> violation,
    String reason) {

  public boolean holds() {
    return status == Status.PASSED;
  }
}
