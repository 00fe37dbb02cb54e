package gcas.reports.kit;

import java.util.Locale;

/** How a finding is coloured. */
public enum Tone {
  GOOD,
  DOUBTFUL,
  BAD,
  /** For an answer that is neither a pass nor a failure. */
  NEUTRAL;

  String cssClass() {
    return name().toLowerCase(Locale.ROOT);
  }
}
