/** Internal: the commands that fly many flights. */
@NullMarked
package gcas.cli.campaigns;

import org.jspecify.annotations.NullMarked;
