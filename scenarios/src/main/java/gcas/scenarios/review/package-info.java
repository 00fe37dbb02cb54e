/** Internal: what happened on a logged flight, and what the Auto-GCAS would have done. */
@NullMarked
package gcas.scenarios.review;

import org.jspecify.annotations.NullMarked;
