/** Internal: the commands that trim the aircraft, linearise it and design gains. */
@NullMarked
package gcas.cli.design;

import org.jspecify.annotations.NullMarked;
