package gcas.scenarios.stl;

import java.util.List;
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

  /** The worst of them. */
  public static Status overall(List<Verdict> verdicts) {
    return verdicts.stream().map(Verdict::status).reduce(Status.PASSED, Status::and);
  }

  /** Why the first of the worst of them did not pass; empty if all did. */
  public static String reason(List<Verdict> verdicts) {
    Status worst = overall(verdicts);
    return verdicts.stream()
        .filter(each -> each.status == worst && !each.holds())
        .map(
            each ->
                each.formula
                    + (worst == Status.FAILED ? " fails: " : " is undecided: ")
                    + each.reason)
        .findFirst()
        .orElse("");
  }

  public boolean holds() {
    return status == Status.PASSED;
  }
}
