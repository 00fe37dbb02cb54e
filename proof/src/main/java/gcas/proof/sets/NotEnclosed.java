package gcas.proof.sets;

/** A set has grown too wide to be carried on, or has met a singularity. A smaller one might not. */
public final class NotEnclosed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public NotEnclosed(String reason) {
    super(reason, null, false, false);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
