package gcas.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;

/**
 * The standard streams. Results go to {@code out}; progress and complaints go to {@code err}.
 *
 * @param interactive whether a person is watching {@code err}, so that a line can be redrawn
 */
public record Terminal(InputStream in, PrintStream out, PrintStream err, boolean interactive) {
  public static Terminal system() {
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    // What a user's own autopilot prints must not spoil the JSON.
    System.setOut(err);
    // Java cannot tell whether standard error is a terminal; the launcher can.
    return new Terminal(System.in, out, err, Boolean.getBoolean("gcas.interactive"));
  }

  /** Text from a user's file, with nothing left in it that a terminal would act on. */
  static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }
}
