/** Internal: what the searches share, to follow each way to fail down to a failure. */
@NullMarked
package gcas.campaigns.search;

import org.jspecify.annotations.NullMarked;
