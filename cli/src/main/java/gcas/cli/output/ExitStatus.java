package gcas.cli.output;

/** What the process tells its caller. Scripts rely on these numbers. */
public enum ExitStatus {
  OK(0),
  /** A requirement failed, or a flight did not complete. */
  VIOLATION(1),
  BAD_INPUT(2),
  OUR_FAULT(3);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
