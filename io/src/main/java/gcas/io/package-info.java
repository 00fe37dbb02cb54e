/** Reading and writing users' files: what every reader in the project shares. */
@NullMarked
package gcas.io;

import org.jspecify.annotations.NullMarked;
