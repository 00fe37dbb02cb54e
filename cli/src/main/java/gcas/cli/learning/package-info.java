/** Internal: the commands that learn from logs and tables. */
@NullMarked
package gcas.cli.learning;

import org.jspecify.annotations.NullMarked;
