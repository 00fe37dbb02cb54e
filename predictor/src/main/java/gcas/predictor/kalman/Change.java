package gcas.predictor.kalman;

import java.util.function.Consumer;

/**
 * One way in which a system may change.
 *
 * @param rarity how much better it must fit than the usual change, in twice the log-likelihood
 * @param loosen forgets what was known of the variables that the change moves
 */
public record Change(String cause, double rarity, Consumer<Gaussian> loosen) {}
