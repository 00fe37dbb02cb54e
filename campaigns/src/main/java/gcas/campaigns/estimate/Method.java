package gcas.campaigns.estimate;

/** How the flights behind an estimate were drawn. */
public enum Method {
  /** As the scenario says. The interval is exact. */
  PLAIN_SAMPLING("plain sampling"),
  /** Mostly where the failures are, each weighted by how likely the scenario makes it. */
  IMPORTANCE_SAMPLING("importance sampling"),
  /**
   * By Markov chains, through ever lower levels of a margin. Gusts and noise are made worse too.
   */
  SUBSET_SIMULATION("subset simulation");

  private final String description;

  Method(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
