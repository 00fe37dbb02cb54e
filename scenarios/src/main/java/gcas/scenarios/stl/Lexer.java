package gcas.scenarios.stl;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a formula into tokens, one at a time, and words complaints about a place in it. */
final class Lexer {
  enum Kind {
    NUMBER,
    WORD,
    QUOTED,
    SYMBOL,
    END
  }

  record Token(Kind kind, String text, int start, int end) {
    @Nullable Operator operator() {
      return kind == Kind.QUOTED ? null : Operator.spelt(text);
    }

    boolean is(String symbol) {
      return kind != Kind.QUOTED && text.equalsIgnoreCase(symbol);
    }

    String shown() {
      return kind == Kind.END ? "the end" : Suggestions.quote(text);
    }
  }

  private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\d_.]*");
  private static final Pattern QUOTED = Pattern.compile("'[^']*'|\"[^\"]*\"");

  /** Space, or a comment as RTAMT writes them. */
  private static final Pattern GAP =
      Pattern.compile("[\\p{javaWhitespace}\\p{Z}]+|//[^\\r\\n]*|(?s)/\\*.*?\\*/");

  private final String text;
  private int consumed;
  private Token ahead;

  Lexer(String text) {
    this.text = text;
    ahead = scan(0);
  }

  Token peek() {
    return ahead;
  }

  Token after(Token token) {
    return scan(token.end());
  }

  Token next() {
    Token token = ahead;
    skipTo(token.end());
    return token;
  }

  boolean accept(String symbol) {
    boolean found = ahead.is(symbol);
    if (found) {
      next();
    }
    return found;
  }

  void expect(String symbol) {
    if (!accept(symbol)) {
      throw error(ahead.start(), "expected '" + symbol + "' but found " + ahead.shown());
    }
  }

  void skipTo(int position) {
    consumed = position;
    ahead = scan(position);
  }

  boolean followsNumber() {
    return consumed > 0 && Character.isDigit(text.charAt(consumed - 1));
  }

  /** What has been consumed since a position. */
  String since(int start) {
    return text.substring(start, consumed);
  }

  /** The text ahead that the pattern matches, which is not consumed; empty if there is none. */
  String lookingAt(Pattern pattern) {
    return match(pattern, ahead.start());
  }

  BadInputException error(int position, String problem) {
    return new BadInputException(
        "formula " + Suggestions.quote(text) + ", character " + (position + 1) + ": " + problem);
  }

  private Token scan(int from) {
    int start = from;
    for (String gap = match(GAP, start); !gap.isEmpty(); gap = match(GAP, start)) {
      start += gap.length();
    }
    if (start == text.length()) {
      return new Token(Kind.END, "", start, start);
    }
    String found = match(NUMBER, start);
    if (!found.isEmpty()) {
      return new Token(Kind.NUMBER, found, start, start + found.length());
    }
    found = match(WORD, start);
    if (!found.isEmpty()) {
      return new Token(Kind.WORD, found, start, start + found.length());
    }
    found = match(QUOTED, start);
    if (!found.isEmpty()) {
      String inside = found.substring(1, found.length() - 1);
      return new Token(Kind.QUOTED, inside, start, start + found.length());
    }
    int end = Math.min(text.length(), start + Operator.LONGEST_SYMBOL);
    while (end > start + 1 && Operator.spelt(text.substring(start, end)) == null) {
      end--;
    }
    return new Token(Kind.SYMBOL, text.substring(start, end), start, end);
  }

  private String match(Pattern pattern, int start) {
    Matcher matcher = pattern.matcher(text).region(start, text.length());
    return matcher.lookingAt() ? matcher.group() : "";
  }
}
