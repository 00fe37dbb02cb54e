/** Internal: {@code gcas serve}, which answers requests from another program. */
@NullMarked
package gcas.cli.server;

import org.jspecify.annotations.NullMarked;
