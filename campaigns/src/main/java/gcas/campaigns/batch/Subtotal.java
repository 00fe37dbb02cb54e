package gcas.campaigns.batch;

import gcas.campaigns.Result;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * What a {@link Slice} adds to the {@link Findings} of its batch.
 *
 * @param outcomes a count for each outcome, by its ordinal
 * @param kept in run order, the flights that may be among the batch's worst or in its samples
 */
public record Subtotal(
    long[] outcomes, VerdictCounts verdicts, List<Sum> figures, List<Result> kept)
    implements Serializable {
  long runs() {
    return Arrays.stream(outcomes).sum();
  }
}
