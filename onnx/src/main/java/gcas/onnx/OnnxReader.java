package gcas.onnx;

import com.google.protobuf.ByteString;
import gcas.autopilot.policy.NetworkReader;
import gcas.autopilot.policy.Policy;
import gcas.io.BadInputException;
import gcas.io.FileErrors;
import gcas.io.Log;
import gcas.onnx.OnnxPolicy.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Reads an ONNX file as a policy, and tries it out before any flight depends on it. */
public final class OnnxReader implements NetworkReader {
  private static final int MOST_BYTES = 256 << 20;
  private static final int LARGEST_FIXED_BATCH = 65_536;
  private static final int TRIAL_ROWS = 24;

  /** How far two ways of rounding may leave an output apart, as a share of the largest. */
  private static final double ROUNDING = 1e-4;

  /** For {@link java.util.ServiceLoader}. */
  public OnnxReader() {}

  @Override
  public Policy read(Path file, int inputs, int outputs) {
    ByteString bytes = bytesOf(file);
    Path weights = NetworkReader.weightsBeside(file);
    try {
      Sandbox sandbox =
          new Sandbox(String.valueOf(weights.getFileName()), () -> weightsIn(weights));
      Proto needed = new OnnxModel(Proto.parse(bytes)).firstOutputOnly();
      OnnxModel model = new OnnxModel(sandbox.enclose(needed));
      return tried(file.toString(), model, shape(model, inputs, outputs));
    } catch (BadInputException e) {
      throw e.at(file.toString());
    }
  }

  private static ByteString bytesOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new BadInputException(file + ": larger than " + MOST_BYTES + " bytes, the limit");
      }
      return ByteString.copyFrom(bytes);
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  /** A link that came with a network could lead anywhere. */
  private static ByteString weightsIn(Path file) {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          "it keeps its weights as external data, which must be in "
              + file
              + " and not behind a link; copy that file too, or export with external_data=False");
    }
    return bytesOf(file);
  }

  private static Shape shape(OnnxModel model, int inputs, int outputs) {
    List<Long> sizes = model.inputShape();
    boolean flat = sizes.size() == 1;
    long width = sizes.isEmpty() ? -1 : sizes.get(sizes.size() - 1);
    if (sizes.size() > 2 || (width != inputs && width != OnnxModel.OPEN)) {
      throw new BadInputException(
          "inputs names "
              + inputs
              + (inputs == 1 ? " column" : " columns")
              + ", but the network's input has the shape "
              + OnnxModel.describe(sizes)
              + "; it must have a row for each aircraft and a column for each input");
    }
    long rows = flat ? 1 : sizes.get(0);
    if (rows > LARGEST_FIXED_BATCH) {
      throw new BadInputException(
          "its batch size is above " + LARGEST_FIXED_BATCH + ", the limit; export it with 1");
    }
    return new Shape(inputs, outputs, (int) rows, flat);
  }

  /**
   * Most networks that are exported for a fixed batch would take any, and are then many times
   * faster. One is given any only if that changes none of its answers to some trial rows.
   */
  private static Policy tried(String file, OnnxModel model, Shape shape) {
    double[] trial = trialRows(shape.inputs());
    OnnxPolicy declared = new OnnxPolicy(file, model, shape);
    double[] alone = new double[TRIAL_ROWS * shape.outputs()];
    for (int row = 0; row < TRIAL_ROWS; row++) {
      double[] seen = Arrays.copyOfRange(trial, row * shape.inputs(), (row + 1) * shape.inputs());
      double[] given = new double[shape.outputs()];
      declared.compute(1, seen, given);
      System.arraycopy(given, 0, alone, row * given.length, given.length);
    }
    if (!agrees(declared, trial, alone)) {
      throw new BadInputException(
          "its answer for one aircraft depends on the others in the batch, or on chance;"
              + " call eval() before exporting it");
    }
    if (shape.rows() == 0) {
      return declared;
    }
    try {
      Shape any = new Shape(shape.inputs(), shape.outputs(), 0, false);
      OnnxPolicy open = new OnnxPolicy(file, model.withOpenShapes(), any);
      if (agrees(open, trial, alone)) {
        return open;
      }
    } catch (BadInputException e) {
      Log.debug("{} takes no other batch size: {}", file, e.toString());
    }
    Log.debug("{} is run in batches of {}", file, shape.rows());
    return declared;
  }

  /** Of sizes from 0.01 to 1000, so that some lie in whatever range the network expects. */
  private static double[] trialRows(int inputs) {
    Random random = new Random(1);
    double[] rows = new double[TRIAL_ROWS * inputs];
    Arrays.setAll(rows, i -> Math.pow(10, i / inputs % 6 - 2) * random.nextGaussian());
    return rows;
  }

  private static boolean agrees(OnnxPolicy policy, double[] trial, double[] alone) {
    double[] together = new double[alone.length];
    policy.compute(TRIAL_ROWS, trial, together);
    int width = alone.length / TRIAL_ROWS;
    for (int i = 0; i < alone.length; i++) {
      double largest = 1;
      for (int j = i - i % width; j < i - i % width + width; j++) {
        largest = Math.max(largest, Math.abs(alone[j]));
      }
      boolean same =
          Double.isFinite(alone[i])
              ? !(Math.abs(together[i] - alone[i]) > ROUNDING * largest)
                  && Double.isFinite(together[i])
              : !Double.isFinite(together[i]);
      if (!same) {
        return false;
      }
    }
    return true;
  }
}
