/**
 * Internal: encloses every flight of the F-16 under the GCAS autopilot that starts in a box. The
 * rates are stated here a second time, over affine forms, and a test holds them to the simulator's.
 */
@NullMarked
package gcas.proof.flights;

import org.jspecify.annotations.NullMarked;
