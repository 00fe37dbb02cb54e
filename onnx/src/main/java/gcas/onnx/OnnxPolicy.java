package gcas.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import gcas.autopilot.policy.Policy;
import gcas.io.BadInputException;
import gcas.io.Log;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Map;

/** Runs a model on the thread that calls it. A campaign's own threads keep the cores busy. */
final class OnnxPolicy implements Policy {
  /**
   * Rows go in by multiples of this. Vector instructions then take all of them, so that a row's
   * rounding does not depend on its place or on how many there are.
   */
  private static final int ROWS_IN_A_BLOCK = 16;

  /** Few enough for a layer's values to stay in a core's cache. */
  private static final int MOST_ROWS = 256;

  private static final Cleaner CLEANER = Cleaner.create();

  /**
   * How a model is called.
   *
   * @param rows how many each call must have, or 0 for any number
   * @param flat whether it takes one row, as a tensor with a single dimension
   */
  record Shape(int inputs, int outputs, int rows, boolean flat) {}

  private final String file;
  private final Shape shape;
  private final String inputName;
  private final boolean doubles;
  private final OrtEnvironment runtime;
  private final OrtSession session;
  private final ThreadLocal<ByteBuffer> buffers;

  OnnxPolicy(String file, OnnxModel model, Shape shape) {
    this.file = file;
    this.shape = shape;
    inputName = model.inputName();
    doubles = model.takesDoubles();
    runtime = runtime();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      options.addConfigEntry("session.load_model_format", "ONNX");
      session = runtime.createSession(model.proto().bytes().toByteArray(), options);
    } catch (OrtException e) {
      throw refusal("ONNX Runtime cannot load it", e);
    }
    CLEANER.register(this, closing(session));
    int bytes = Math.max(MOST_ROWS, shape.rows) * shape.inputs * Double.BYTES;
    buffers =
        ThreadLocal.withInitial(
            () -> ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder()));
  }

  private static OrtEnvironment runtime() {
    try {
      OrtEnvironment runtime =
          OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      runtime.setTelemetry(false);
      return runtime;
    } catch (OrtException | LinkageError e) {
      throw new BadInputException(
          "ONNX Runtime does not start on this machine ("
              + e
              + "); gcas must be built here, or with -Donnx.platform='*', and java.io.tmpdir must"
              + " allow programs",
          e);
    }
  }

  private static Runnable closing(OrtSession session) {
    return () -> {
      try {
        session.close();
      } catch (OrtException e) {
        Log.debug("a network's memory was not freed: {}", e);
      }
    };
  }

  @Override
  public void act(int rows, double[] observations, double[] commands) {
    try {
      compute(rows, observations, commands);
    } catch (BadInputException e) {
      throw e.at(file);
    }
  }

  /** As {@link #act}, with complaints that do not name the file. */
  void compute(int rows, double[] observations, double[] commands) {
    int most = shape.rows > 0 ? shape.rows : MOST_ROWS;
    try {
      for (int first = 0; first < rows; first += most) {
        call(first, Math.min(most, rows - first), observations, commands);
      }
    } catch (OrtException e) {
      throw refusal("it fails on rows of " + shape.inputs + " inputs", e);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  private void call(int first, int rows, double[] observations, double[] commands)
      throws OrtException {
    int padded = shape.rows > 0 ? shape.rows : rows + Math.floorMod(-rows, ROWS_IN_A_BLOCK);
    try (OnnxTensor input = tensor(first, rows, padded, observations);
        OrtSession.Result result = session.run(Map.of(inputName, input))) {
      OnnxTensor output = (OnnxTensor) result.get(0);
      requireShape(output.getInfo().getShape(), padded);
      int start = first * shape.outputs;
      if (output.getInfo().type == OnnxJavaType.DOUBLE) {
        output.getDoubleBuffer().get(commands, start, rows * shape.outputs);
      } else {
        FloatBuffer values = output.getFloatBuffer();
        for (int i = 0; i < rows * shape.outputs; i++) {
          commands[start + i] = values.get(i);
        }
      }
    }
  }

  /** The padding repeats the last row, since a network might fail on a row of zeros. */
  private OnnxTensor tensor(int first, int rows, int padded, double[] observations)
      throws OrtException {
    int width = shape.inputs;
    int size = doubles ? Double.BYTES : Float.BYTES;
    ByteBuffer buffer = buffers.get().clear();
    for (int i = 0; i < rows * width; i++) {
      double value = observations[first * width + i];
      if (doubles) {
        buffer.putDouble(i * Double.BYTES, value);
      } else {
        buffer.putFloat(i * Float.BYTES, (float) value);
      }
    }
    for (int row = rows; row < padded; row++) {
      buffer.put(row * width * size, buffer, (rows - 1) * width * size, width * size);
    }
    return OnnxTensor.createTensor(
        runtime,
        buffer.limit(padded * width * size),
        shape.flat ? new long[] {width} : new long[] {padded, width},
        doubles ? OnnxJavaType.DOUBLE : OnnxJavaType.FLOAT);
  }

  /** A dimension of size 1 may be left out, as PyTorch's squeeze does. */
  private void requireShape(long[] given, int rows) {
    long[] wanted = {rows, shape.outputs};
    if (!Arrays.equals(given, wanted) && !Arrays.equals(squeezed(given), squeezed(wanted))) {
      throw new BadInputException(
          "outputs names "
              + shape.outputs
              + (shape.outputs == 1 ? " column" : " columns")
              + ", but the network's output has the shape "
              + Arrays.toString(given)
              + " for "
              + rows
              + " aircraft");
    }
  }

  private static long[] squeezed(long[] sizes) {
    return Arrays.stream(sizes).filter(size -> size != 1).toArray();
  }

  /** Its messages carry the places in its own source, which are of no use to our users. */
  private static BadInputException refusal(String what, OrtException cause) {
    String reason =
        String.valueOf(cause.getMessage())
            .replaceFirst("^Error code - \\w+ - message: ", "")
            .replaceAll("\\S+\\.(cc|h):\\d+ .*?\\)( const)? ", "")
            .replaceAll("\\s+", " ");
    return new BadInputException(what + ": " + reason.strip(), cause);
  }
}
