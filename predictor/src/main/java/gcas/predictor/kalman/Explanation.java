package gcas.predictor.kalman;

import java.util.function.Consumer;

/**
 * A change at a given row.
 *
 * @param rarity added to the cost of the rows that it explains
 * @param onset the first row that shows it
 * @param apply changes the estimate that this row starts from
 * @param midStep whether it came between two rows, so that the first shows only a part of it
 */
record Explanation(
    String cause, double rarity, long onset, Consumer<FilterState> apply, boolean midStep) {}
