/** Internal: the commands that fly or check one flight. */
@NullMarked
package gcas.cli.flying;

import org.jspecify.annotations.NullMarked;
