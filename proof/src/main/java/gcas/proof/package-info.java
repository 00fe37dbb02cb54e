/** Proofs that every flight in a scenario's box passes. Start at {@link gcas.proof.Prover}. */
@NullMarked
package gcas.proof;

import org.jspecify.annotations.NullMarked;
