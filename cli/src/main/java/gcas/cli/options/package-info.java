/** Internal: the options and the base class that commands share. */
@NullMarked
package gcas.cli.options;

import org.jspecify.annotations.NullMarked;
