/** Controllers that decide for many aircraft in one call, such as neural networks. */
@NullMarked
package gcas.autopilot.policy;

import org.jspecify.annotations.NullMarked;
