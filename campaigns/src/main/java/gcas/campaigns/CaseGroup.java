package gcas.campaigns;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Cases that one thread flies, and their results. */
final class CaseGroup {
  final List<Case> cases;

  private final Function<List<Result>, Runnable> digest;
  private final Result[] results;
  private int flying;

  /** What passes the results on. The {@link Dispatcher} has it once the parcel is given back. */
  @Nullable Runnable delivery;

  CaseGroup(List<Case> cases, Function<List<Result>, Runnable> digest) {
    this.cases = cases;
    this.digest = digest;
    results = new Result[cases.size()];
    flying = cases.size();
  }

  /** Takes the result of the case at this place, and gives whether it was the last to land. */
  boolean land(int index, Result result) {
    results[index] = result;
    return --flying == 0;
  }

  Runnable digest() {
    return digest.apply(List.of(results));
  }
}
