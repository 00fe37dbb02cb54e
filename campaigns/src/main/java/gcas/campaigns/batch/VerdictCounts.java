package gcas.campaigns.batch;

import gcas.campaigns.Result;
import gcas.scenarios.Judgement;
import gcas.scenarios.stl.Status;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How many flights had each verdict, for what reasons, and how each requirement fared. */
public final class VerdictCounts implements Serializable {
  private static final long serialVersionUID = 1;

  private final TreeMap<String, Long> failed = new TreeMap<>();
  private final TreeMap<String, Long> undecided = new TreeMap<>();

  /** By requirement, and then by the verdict's ordinal. */
  private final long[][] byRequirement;

  private double maxMach;

  VerdictCounts(int requirements) {
    byRequirement = new long[requirements][Status.values().length];
  }

  void add(Result result) {
    Judgement judgement = result.judgement();
    if (judgement.verdict() != Status.PASSED) {
      (judgement.violated() ? failed : undecided).merge(judgement.reason(), 1L, Long::sum);
    }
    List<Judgement.Score> scores = judgement.requirements();
    for (int i = 0; i < scores.size(); i++) {
      byRequirement[i][scores.get(i).verdict().ordinal()]++;
    }
    maxMach = result.maxMach() > maxMach ? result.maxMach() : maxMach;
  }

  void add(VerdictCounts other) {
    other.failed.forEach((reason, count) -> failed.merge(reason, count, Long::sum));
    other.undecided.forEach((reason, count) -> undecided.merge(reason, count, Long::sum));
    for (int i = 0; i < byRequirement.length; i++) {
      for (int verdict = 0; verdict < byRequirement[i].length; verdict++) {
        byRequirement[i][verdict] += other.byRequirement[i][verdict];
      }
    }
    maxMach = Math.max(maxMach, other.maxMach);
  }

  public long violations() {
    return failed.values().stream().mapToLong(Long::longValue).sum();
  }

  public long undecided() {
    return undecided.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The worst verdict of any flight. */
  public Status verdict() {
    return !failed.isEmpty()
        ? Status.FAILED
        : undecided.isEmpty() ? Status.PASSED : Status.UNDECIDED;
  }

  /** The commonest reason for that verdict; empty if every flight passed. */
  public String reason() {
    return reasons(verdict()).keySet().stream().findFirst().orElse("");
  }

  /** How many flights with this verdict had each reason, the commonest first. */
  public Map<String, Long> reasons(Status verdict) {
    Map<String, Long> sorted = new LinkedHashMap<>();
    if (verdict != Status.PASSED) {
      (verdict == Status.FAILED ? failed : undecided)
          .entrySet().stream()
              .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
              .forEach(each -> sorted.put(each.getKey(), each.getValue()));
    }
    return sorted;
  }

  /** In how many flights the requirement at this index had this verdict. */
  public long of(int requirement, Status verdict) {
    return byRequirement[requirement][verdict.ordinal()];
  }

  public double maxMach() {
    return maxMach;
  }
}
