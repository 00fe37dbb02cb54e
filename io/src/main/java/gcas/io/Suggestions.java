package gcas.io;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Wording for messages about a name that we do not know. */
public final class Suggestions {
  private static final int LONGEST_QUOTE = 60;
  private static final int MOST_LISTED = 30;

  private Suggestions() {}

  /** Either "did you mean 'alt'?" or, when nothing is near, "expected one of: vt, alt". */
  public static String hint(String given, Collection<String> known) {
    return nearest(given, known)
        .map(name -> "did you mean " + quote(name) + "?")
        .orElseGet(() -> "expected one of: " + list(known));
  }

  /**
   * The known name that the given one is most likely a slip for, or a longer or shorter form of.
   */
  public static Optional<String> nearest(String given, Collection<String> known) {
    if (given.length() > LONGEST_QUOTE) {
      return Optional.empty();
    }
    String typed = given.toLowerCase(Locale.ROOT);
    int tolerated = Math.max(1, typed.length() / 3);
    String best = null;
    int bestDistance = tolerated + 2;
    for (String name : known) {
      String candidate = name.toLowerCase(Locale.ROOT);
      int distance = distance(typed, candidate);
      if (distance > tolerated) {
        distance = oneBeginsTheOther(typed, candidate) ? tolerated + 1 : Integer.MAX_VALUE;
      }
      if (distance < bestDistance) {
        best = name;
        bestDistance = distance;
      }
    }
    return Optional.ofNullable(best);
  }

  /** A user's text in quotes, cut short and kept to one line, with no control characters. */
  public static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + oneLine(shown) + (isGarbled(text) ? "' (save the file as UTF-8)" : "'");
  }

  /** Whether it has the character that a decoder puts for bytes that are not UTF-8. */
  static boolean isGarbled(String text) {
    return text.indexOf('\ufffd') >= 0;
  }

  /** The first thirty names, on one line. */
  public static String list(Collection<String> names) {
    String listed = String.join(", ", names.stream().limit(MOST_LISTED).toList());
    return oneLine(names.size() > MOST_LISTED ? listed + ", ..." : listed);
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static boolean oneBeginsTheOther(String a, String b) {
    return Math.min(a.length(), b.length()) >= 3 && (a.startsWith(b) || b.startsWith(a));
  }

  /** Edits from one to the other, where swapping two neighbours counts as one. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
