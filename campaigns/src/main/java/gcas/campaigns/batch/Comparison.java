package gcas.campaigns.batch;

import gcas.campaigns.Result;
import gcas.io.CsvWriter;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.SettingPath;
import gcas.scenarios.stl.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import org.hipparchus.special.Beta;

/**
 * Two scenarios, A and B, on the same flights: the same inputs, noise and turbulence.
 *
 * @param a the cases, and the scenario A
 * @param fixed how many flights fail under A and pass under B
 * @param broken how many pass under A and fail under B
 * @param bothViolated how many are violations under both
 * @param underA the verdicts under A
 * @param underB the verdicts under B
 * @param meanMinAglChangeFt B's lowest height above ground less A's, on average
 * @param changed some of the flights whose verdict changed: the broken first, and of each kind the
 *     largest changes first
 * @param sample up to 5,000 of the flights, chosen at random
 */
public record Comparison(
    Batch a,
    Scenario b,
    long fixed,
    long broken,
    long bothViolated,
    VerdictCounts underA,
    VerdictCounts underB,
    double meanMinAglChangeFt,
    List<Change> changed,
    List<Pair> sample) {

  /** One case, flown both ways. */
  public record Pair(Result a, Result b) {
    public boolean isFixed() {
      return a.violated() && b.verdict() == Status.PASSED;
    }

    public boolean isBroken() {
      return a.verdict() == Status.PASSED && b.violated();
    }

    public boolean isSame() {
      return a.verdict() == b.verdict();
    }

    /** "fixed", "broken", "same", or "undecided" if it is that under only one of the two. */
    public String change() {
      return isFixed() ? "fixed" : isBroken() ? "broken" : isSame() ? "same" : "undecided";
    }
  }

  /** A flight whose verdict changed, with each way of flying it as a scenario of its own. */
  public record Change(Pair pair, Scenario underA, Scenario underB) {}

  /**
   * Flies a batch's cases under its own scenario and under another. The other takes the batch's
   * seed, and each of its inputs that it has a setting for and that the changes do not name.
   *
   * @param changes made to the other scenario, as for {@link Scenario#with}
   * @param all where to write a row for every flight
   * @param changed where to write the rows of the flights whose verdict changed
   */
  public static Comparison of(
      Batch first,
      Scenario other,
      List<String> changes,
      Path all,
      Path changed,
      LongConsumer progress) {
    Comparing work = new Comparing(first, other, changes);
    CsvWriter.write(
        all, every -> CsvWriter.write(changed, some -> work.fly(every, some, progress)));
    return work.comparison();
  }

  /** The paths of the settings that some changes name. */
  public static List<String> settingsIn(List<String> changes) {
    return changes.stream().map(change -> SettingPath.normalise(change.split("=", 2)[0])).toList();
  }

  public long runs() {
    return a.cases().count();
  }

  public long violationsA() {
    return underA.violations();
  }

  public long violationsB() {
    return underB.violations();
  }

  /**
   * The chance of so uneven a split between fixed and broken flights if neither scenario were the
   * safer: McNemar's exact test, two-sided. It means something only for independent flights.
   */
  public double pValue() {
    double fewer = (double) Math.min(fixed, broken);
    double more = (double) Math.max(fixed, broken);
    return more == 0 ? 1 : Math.min(1, 2 * Beta.regularizedBeta(0.5, more, fewer + 1));
  }
}
