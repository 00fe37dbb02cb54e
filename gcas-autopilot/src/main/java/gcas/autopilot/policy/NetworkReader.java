package gcas.autopilot.policy;

import java.nio.file.Path;

/**
 * Makes a policy of a network's file. It is a {@linkplain java.util.ServiceLoader service}, which
 * the module {@code onnx} provides, so that only those who fly networks need its native library.
 */
public interface NetworkReader {
  /**
   * Reads a network that must have so many inputs and outputs.
   *
   * @throws gcas.io.BadInputException if it has not, or cannot be used
   */
  Policy read(Path file, int inputs, int outputs);

  /** The one other file that a network may keep its weights in, as PyTorch does by default. */
  static Path weightsBeside(Path file) {
    return file.resolveSibling(file.getFileName() + ".data");
  }
}
