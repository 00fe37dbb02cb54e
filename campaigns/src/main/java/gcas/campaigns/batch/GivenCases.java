package gcas.campaigns.batch;

import gcas.campaigns.Case;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.Columns;
import java.util.List;

/** Cases from columns in memory. What is varied but has no column is drawn at random. */
public final class GivenCases implements Cases {
  private final Columns columns;
  private final Completion completion;

  public GivenCases(Scenario scenario, Columns columns, long seed) {
    this.columns = columns;
    completion = new Completion(columns.settings(), scenario, seed);
  }

  /** Runs beyond the last row go through the rows again, with new random values. */
  public Case numbered(long run) {
    int row = (int) (run % columns.rows());
    return completion.of(run, column -> columns.value(column, row));
  }

  @Override
  public List<Setting> settings() {
    return completion.settings();
  }

  @Override
  public long count() {
    return columns.rows();
  }

  @Override
  public boolean isRandom() {
    return columns.settings().isEmpty();
  }

  @Override
  public String description() {
    return "the cases given";
  }

  @Override
  public RowReader open(long first) {
    return new RowReader(first, count(), run -> new Row(numbered(run)));
  }
}
