/** Internal: changing settings, by {@code vary}, by {@code --set} and by columns of cases. */
@NullMarked
package gcas.scenarios.vary;

import org.jspecify.annotations.NullMarked;
