/** Internal: logs as their programs write them, and which of our channels each gives. */
@NullMarked
package gcas.scenarios.formats;

import org.jspecify.annotations.NullMarked;
