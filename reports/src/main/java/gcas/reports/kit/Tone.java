package gcas.reports.kit;

import java.util.Locale;

/** How a finding is coloured. */
public enum Tone {
  GOOD,
  DOUBTFUL,
  BAD;

  String cssClass() {
    return name().toLowerCase(Locale.ROOT);
  }
}
