package gcas.io;

/**
 * Something that a user gave us cannot be used. The message is one line that says where the value
 * came from, what is wrong with it and what would do instead.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** The same complaint, led by the place it applies to, such as {@code dive.yaml:4}. */
  public BadInputException at(String place) {
    return new BadInputException(place + ": " + getMessage(), this);
  }
}
