package gcas.scenarios.stl;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Every operator, how tightly it binds, and its spellings in RTAMT, PSY-TaLiRo and Breach. */
enum Operator {
  IFF(Binding.IFF, "iff", "<->", "<=>", "↔"),
  XOR(Binding.IFF, "xor"),
  IMPLIES(Binding.IMPLIES, "implies", "->", "=>", "→"),
  OR(Binding.OR, "or", "||", "|", "\\/", "∨"),
  AND(Binding.AND, "and", "&&", "&", "/\\", "∧"),
  UNTIL(Binding.UNTIL, "until", "U"),
  UNLESS(Binding.UNTIL, "unless", "W"),
  RELEASE(Binding.UNTIL, "release", "R"),
  SINCE(Binding.UNTIL, "since", "S"),
  NOT(Binding.PREFIX, "not", "!", "~", "¬"),
  ALWAYS(Binding.PREFIX, "always", "alw", "globally", "G", "[]", "□"),
  EVENTUALLY(Binding.PREFIX, "eventually", "ev", "finally", "F", "<>", "◇", "◊"),
  HISTORICALLY(Binding.PREFIX, "historically", "hist", "H"),
  ONCE(Binding.PREFIX, "once", "O"),
  NEXT(Binding.PREFIX, "next", "X"),
  PREVIOUS(Binding.PREFIX, "prev", "previous", "Y"),
  STRONG_NEXT(Binding.PREFIX, "s_next", "sx"),
  STRONG_PREVIOUS(Binding.PREFIX, "s_prev", "sy"),
  RISE(Binding.PREFIX, "rise"),
  FALL(Binding.PREFIX, "fall"),
  LESS(Binding.COMPARISON, "<", "<=", "≤"),
  GREATER(Binding.COMPARISON, ">", ">=", "≥"),
  EQUAL(Binding.COMPARISON, "==", "="),
  UNEQUAL(Binding.COMPARISON, "!=", "!==", "~=", "≠"),
  PLUS(Binding.SUM, "+"),
  MINUS(Binding.SUM, "-", "−"),
  TIMES(Binding.PRODUCT, "*"),
  DIVIDED(Binding.PRODUCT, "/"),
  POWER(Binding.POWER, "^", "**");

  /** From the loosest to the tightest. */
  enum Binding {
    IFF,
    IMPLIES,
    OR,
    AND,
    UNTIL,
    PREFIX,
    COMPARISON,
    SUM,
    PRODUCT,
    POWER;

    Binding tighter() {
      return values()[ordinal() + 1];
    }
  }

  static final int LONGEST_SYMBOL = 3;
  private static final Map<String, Operator> BY_SPELLING = new HashMap<>();

  static {
    for (Operator operator : values()) {
      for (String spelling : operator.spellings) {
        BY_SPELLING.put(spelling, operator);
      }
    }
  }

  final Binding binding;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> spellings;

  Operator(Binding binding, String... spellings) {
    this.binding = binding;
    this.spellings = List.of(spellings);
  }

  /** Words match in any case, and with the underscore of {@code alw_[0,5]}; letters as capitals. */
  static @Nullable Operator spelt(String text) {
    String bare =
        text.endsWith("_") && Character.isLetter(text.charAt(0))
            ? text.substring(0, text.length() - 1)
            : text;
    return BY_SPELLING.get(bare.length() > 1 ? bare.toLowerCase(Locale.ROOT) : bare);
  }

  /** The spellings that are words, to suggest for a misspelt one. */
  static List<String> words(boolean prefix) {
    TreeSet<String> words = new TreeSet<>();
    for (Operator operator : values()) {
      for (String spelling : operator.spellings) {
        if (spelling.matches("[a-z]+") && prefix == (operator.binding == Binding.PREFIX)) {
          words.add(spelling);
        }
      }
    }
    return List.copyOf(words);
  }
}
