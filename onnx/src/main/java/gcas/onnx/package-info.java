/** Neural networks as policies, on ONNX Runtime. */
@NullMarked
package gcas.onnx;

import org.jspecify.annotations.NullMarked;
