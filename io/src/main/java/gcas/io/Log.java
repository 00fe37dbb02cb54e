package gcas.io;

import org.apache.logging.log4j.LogManager;

/**
 * Diagnostics, which go to Log4j's logger {@code gcas} at the level debug. Log4j takes as long to
 * start as a flight takes to fly, so it is left alone until the property {@code gcas.log} is set or
 * {@link #turnOn} is called.
 */
public final class Log {
  private static volatile boolean on = System.getProperty("gcas.log") != null;

  private Log() {}

  public static void turnOn() {
    on = true;
  }

  /** Ask this first where the values of a message are costly to make. */
  public static boolean isOn() {
    return on;
  }

  /** As Log4j takes it: values stand for each {@code {}}, and a last one may be a throwable. */
  public static void debug(String message, Object... values) {
    if (on) {
      LogManager.getLogger("gcas").debug(message, values);
    }
  }
}
