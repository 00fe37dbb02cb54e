package gcas.predictor.kalman;

import java.util.function.Consumer;

/**
 * One way in which a system may have changed.
 *
 * @param rarity how much better it must fit than the usual change, in twice the log-likelihood
 * @param apply loosens, in the state before the change, what the change has moved
 */
public record Change(String cause, double rarity, Consumer<FilterState> apply) {}
