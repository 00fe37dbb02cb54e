package gcas.predictor.kalman;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.predictor.kalman.ChangeFilter.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * On a position that is read with noise of 1, and moves at a steady speed until something changes.
 */
class ChangeFilterTest {
  private static final class Line implements ProcessModel<String> {
    private final Jacobian step = new Jacobian(2);

    Line() {
      step.set(0, new double[] {1, 1});
    }

    @Override
    public void predict(FilterState state, Row<String> row) {
      state.belief.move(0, state.belief.mean(0) + state.belief.mean(1));
      state.belief.propagate(step);
    }

    @Override
    public void settle(FilterState state, Row<String> row) {}

    @Override
    public List<Change> changes(FilterState surprised, Row<String> row, double seconds) {
      return List.of(
          new Change("speed", 0, state -> state.belief.widen(1, 100)),
          new Change("position", 2, state -> state.belief.widen(0, 100)));
    }
  }

  private final ChangeFilter<String> filter = new ChangeFilter<>(new Line(), 1, 2, 2, 6);
  private final List<Finding> findings = new ArrayList<>();

  ChangeFilterTest() {
    filter.begin(
        state -> {
          state.belief.reset(0, 0, 1e4);
          state.belief.reset(1, 0, 1e4);
        });
  }

  private void take(double reading) {
    filter
        .advance(new Row<>(1, new double[] {reading}, new double[] {1}, ""))
        .ifPresent(findings::add);
  }

  /** Through n points a unit apart, a least-squares slope has the variance 12 / n(n² - 1). */
  @Test
  void withNoChangeItFitsTheLeastSquaresLine() {
    Random random = new Random(1);
    int n = 2000;
    double moment = 0;
    for (int k = 1; k <= n; k++) {
      double reading = 3 + 0.5 * k + random.nextGaussian();
      moment += (k - (n + 1) / 2.0) * reading;
      take(reading);
    }
    double variance = 12 / (n * (n * (double) n - 1));

    assertThat(findings).isEmpty();
    assertThat(filter.latest().belief.mean(1)).isCloseTo(moment * variance, within(1e-9));
    assertThat(filter.latest().belief.variance(1) / variance).isCloseTo(1, within(1e-5));
  }

  /** The first row cannot tell the two apart, and a slow change shows in no single row. */
  @ParameterizedTest
  @CsvSource({"speed, 0, 12, 0", "position, 12, 0, 0", "speed, 0, 0.4, 4"})
  void findsWhatChangedAndWhen(String cause, double leap, double gain, int rowsOff) {
    Random random = new Random(2);
    for (int k = 1; k <= 140; k++) {
      take(0.5 * k + (k > 100 ? leap + gain * (k - 100) : 0) + random.nextGaussian());
    }

    assertThat(findings).filteredOn(Finding::isNew).hasSize(1);
    Finding last = findings.get(findings.size() - 1);
    assertThat(last.change().cause()).isEqualTo(cause);
    assertThat(last.onset()).isBetween(101L - rowsOff, 101L + rowsOff);
    assertThat(filter.latest().belief.mean(1)).isCloseTo(0.5 + gain, within(0.05));
  }
}
