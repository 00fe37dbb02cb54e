package gcas.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import gcas.autopilot.policy.Policy;
import gcas.io.BadInputException;
import gcas.io.FileErrors;
import gcas.scenarios.pilots.PolicySource;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The policies that one request offers, which the client computes. A call is a line of JSON and
 * then the observations, and its answer is the commands. The numbers cross as raw bytes, since a
 * batch sends millions of them a second.
 */
final class ClientPolicies implements PolicySource {
  /** A call costs about as much as a tick of a few hundred flights, however few rows it has. */
  private static final int PREFERRED_ROWS = 1024;

  private final List<String> names;
  private final Lines in;
  private final PrintStream out;
  private boolean withdrawn;

  ClientPolicies(List<String> names, Lines in, PrintStream out) {
    this.names = names;
    this.in = in;
    this.out = out;
  }

  @Override
  public Optional<Policy> find(PolicySource.Request wanted) {
    return names.contains(wanted.name()) ? Optional.of(new Remote(this, wanted)) : Optional.empty();
  }

  /** A failed request's threads may still be flying, and must not call after its reply. */
  synchronized void withdraw() {
    withdrawn = true;
  }

  private synchronized void exchange(byte[] call, byte[] answer) {
    if (withdrawn) {
      throw new BadInputException("the request that offered the policy is over");
    }
    out.write(call, 0, call.length);
    out.flush();
    try {
      in.fill(answer);
    } catch (IOException e) {
      throw FileErrors.cannotRead("standard input", e);
    }
  }

  /** A record, so that flights of scenarios that were read apart can still share lanes. */
  private record Remote(ClientPolicies client, PolicySource.Request wanted) implements Policy {
    @Override
    public void act(int rows, double[] observations, double[] commands) {
      int inputs = wanted.inputs().size();
      int outputs = wanted.outputs().size();
      String name = TextNode.valueOf(wanted.name()).toString();
      byte[] line =
          ("{\"call\":"
                  + name
                  + ",\"rows\":"
                  + rows
                  + ",\"inputs\":"
                  + inputs
                  + ",\"outputs\":"
                  + outputs
                  + "}\n")
              .getBytes(UTF_8);
      byte[] call = Arrays.copyOf(line, line.length + rows * inputs * Double.BYTES);
      numbers(call, line.length).put(observations, 0, rows * inputs);
      byte[] answer = new byte[rows * outputs * Double.BYTES];
      client.exchange(call, answer);
      numbers(answer, 0).get(commands, 0, rows * outputs);
    }

    @Override
    public int preferredRows() {
      return PREFERRED_ROWS;
    }

    private static DoubleBuffer numbers(byte[] bytes, int start) {
      return ByteBuffer.wrap(bytes).position(start).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer();
    }
  }
}
