/** Internal: how a command gives its summary, its files, its progress and its complaints. */
@NullMarked
package gcas.cli.output;

import org.jspecify.annotations.NullMarked;
