/**
 * Internal: holds proofs of random boxes to finely integrated flights, for tests and benchmarks.
 */
@NullMarked
package gcas.proof.audit;

import org.jspecify.annotations.NullMarked;
