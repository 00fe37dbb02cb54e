package gcas.scenarios.pilots;

import gcas.autopilot.policy.NetworkReader;
import gcas.autopilot.policy.Policy;
import gcas.io.BadInputException;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A network that is read at its first use, since scenarios are often changed but never flown. */
final class NetworkFile implements Policy {
  private final Path file;
  private final int inputs;
  private final int outputs;
  private volatile @Nullable Policy network;

  NetworkFile(Path file, int inputs, int outputs) {
    this.file = file;
    this.inputs = inputs;
    this.outputs = outputs;
  }

  @Override
  public void act(int rows, double[] observations, double[] commands) {
    read().act(rows, observations, commands);
  }

  /** Throws {@link BadInputException} if the network cannot be used. */
  Policy read() {
    Policy known = network;
    return known == null ? readOnce() : known;
  }

  private synchronized Policy readOnce() {
    Policy known = network;
    if (known == null) {
      known =
          ServiceLoader.load(NetworkReader.class, NetworkReader.class.getClassLoader())
              .findFirst()
              .orElseThrow(
                  () -> new BadInputException(file + ": a network needs the module gcas:onnx"))
              .read(file, inputs, outputs);
      network = known;
    }
    return known;
  }
}
