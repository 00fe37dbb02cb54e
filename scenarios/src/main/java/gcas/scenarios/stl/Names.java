package gcas.scenarios.stl;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.stl.Lexer.Kind;
import gcas.scenarios.stl.Lexer.Token;
import gcas.scenarios.stl.Operator.Binding;
import gcas.scenarios.units.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Says what the words of a formula mean, and suggests the nearest for one that means nothing. */
final class Names {
  private static final String MODE = "mode";
  private static final Map<String, UnaryOperation> UNARY_FUNCTIONS =
      Map.of(
          "abs",
          UnaryOperation.ABS,
          "sin",
          UnaryOperation.SIN,
          "cos",
          UnaryOperation.COS,
          "sqrt",
          UnaryOperation.SQRT,
          "exp",
          UnaryOperation.EXP,
          "ln",
          UnaryOperation.LN,
          "log",
          UnaryOperation.LN);
  private static final Map<String, BinaryOperation> BINARY_FUNCTIONS =
      Map.of("min", BinaryOperation.MIN, "max", BinaryOperation.MAX, "pow", BinaryOperation.POWER);

  private final Lexer lexer;
  private final Literals literals;
  private final Vocabulary vocabulary;
  private final Map<String, Formula> defined = new HashMap<>();
  private final Map<String, Token> unused = new LinkedHashMap<>();

  Names(Lexer lexer, Literals literals, Vocabulary vocabulary) {
    this.lexer = lexer;
    this.literals = literals;
    this.vocabulary = vocabulary;
  }

  /** Reads the label ahead, if any: Breach writes {@code name :=}, and RTAMT {@code name =}. */
  @Nullable Token label() {
    Token name = lexer.peek();
    Token sign = lexer.after(name);
    if (name.kind() != Kind.WORD) {
      return null;
    }
    if (sign.is(":") && lexer.after(sign).is("=")) {
      lexer.skipTo(lexer.after(sign).end());
      return name;
    }
    boolean known = name.is(MODE) || vocabulary.signal(name.text()).isPresent();
    if (sign.is("=") && (!known || (!name.is(MODE) && beginsStatement(lexer.after(sign))))) {
      lexer.skipTo(sign.end());
      return name;
    }
    return null;
  }

  /** Tells the label in {@code phi = always(...)} from the signal in {@code phi = 0}. */
  private boolean beginsStatement(Token token) {
    while (token.is("(")) {
      token = lexer.after(token);
    }
    Operator operator = token.operator();
    return operator != null && operator.binding == Binding.PREFIX && !isSignalHere(token);
  }

  /** Lets the formulas that follow use this one by its label. */
  void define(Token label, Formula formula) {
    if (vocabulary.signal(label.text()).isPresent() || defined.put(label.text(), formula) != null) {
      throw lexer.error(label.start(), label.shown() + " is taken; choose another name");
    }
    unused.put(label.text(), label);
  }

  /** A formula that nothing uses would go unchecked. */
  void requireAllUsed() {
    for (Token label : unused.values()) {
      throw lexer.error(
          label.start(), label.shown() + " is never used; give each requirement on its own");
    }
  }

  /** A log may have a column called F or next. It is the column that is meant in {@code F > 0}. */
  boolean isSignalHere(Token token) {
    Token following = lexer.after(token);
    Operator next = following.operator();
    return vocabulary.signal(token.text()).isPresent()
        && (following.kind() == Kind.END
            || following.is(")")
            || following.is(",")
            || (following.is("[") && lexer.after(following).is(Term.Signal.TIME))
            || (next != null && next.binding != Binding.PREFIX));
  }

  /** The signal, constant or test of the mode that begins with the word just read. */
  Syntax meaning(Token token) {
    String name = lowerCase(token);
    String signal = vocabulary.signal(token.text()).orElse(null);
    if (name.equals(MODE) && vocabulary.hasModes()) {
      if (literals.timeIndex() != 0) {
        throw lexer.error(token.start(), "for the mode at another time use a window");
      }
      return modeTest();
    }
    if (signal != null) {
      return literals.indexed(new Term.Signal(signal));
    }
    Formula named = defined.get(token.text());
    if (named != null) {
      unused.remove(token.text());
      return named;
    }
    return switch (name) {
      case "true", "false" -> new Formula.Truth(name.equals("true"));
      case "pi" -> new Term.Constant(Math.PI);
      default -> throw unknownWord(token);
    };
  }

  static @Nullable UnaryOperation unaryFunction(Token name) {
    return UNARY_FUNCTIONS.get(lowerCase(name));
  }

  /** Ask for a {@link #unaryFunction} first, since any other name is refused here. */
  BinaryOperation binaryFunction(Token name) {
    BinaryOperation binary = BINARY_FUNCTIONS.get(lowerCase(name));
    if (binary == null) {
      TreeSet<String> known = new TreeSet<>(Operator.words(true));
      known.addAll(UNARY_FUNCTIONS.keySet());
      known.addAll(BINARY_FUNCTIONS.keySet());
      throw unknown("operator or function", name, Suggestions.hint(name.text(), known));
    }
    return binary;
  }

  /** The complaint about the token ahead, which may be a misspelt operator or unit. */
  BadInputException unexpected(String expected) {
    Token token = lexer.peek();
    String hint = "";
    if (token.kind() == Kind.WORD) {
      List<String> words = new ArrayList<>(Operator.words(false));
      for (Unit unit : Unit.values()) {
        if (unit != Unit.ONE && lexer.followsNumber()) {
          words.add(unit.symbol());
        }
      }
      hint = "; " + Suggestions.hint(token.text(), words);
    } else if (token.is(",")) {
      hint = "; decimals take a point";
    }
    return lexer.error(
        token.start(), "expected " + expected + " but found " + token.shown() + hint);
  }

  private Formula modeTest() {
    Token relation = lexer.next();
    Token name = lexer.next();
    boolean isEqual = relation.operator() == Operator.EQUAL;
    if ((!isEqual && relation.operator() != Operator.UNEQUAL)
        || name.kind() == Kind.SYMBOL
        || name.kind() == Kind.END) {
      throw lexer.error(relation.start(), "test the mode as in 'mode == pull' or 'mode != pull'");
    }
    String mode =
        vocabulary
            .mode(name.text())
            .orElseThrow(
                () -> unknown("mode", name, Suggestions.hint(name.text(), vocabulary.modes())));
    return isEqual ? new Formula.InMode(mode) : Derived.not(new Formula.InMode(mode));
  }

  BadInputException unknownWord(Token token) {
    if (token.is(MODE)) {
      return lexer.error(token.start(), "there is no column 'mode' to test");
    }
    List<String> signals = new ArrayList<>(vocabulary.signals());
    if (vocabulary.hasModes()) {
      signals.add(MODE);
    }
    List<String> others = new ArrayList<>(Operator.words(true));
    others.addAll(NamedSets.names());
    boolean isSignal =
        Suggestions.nearest(token.text(), signals).isPresent()
            || Suggestions.nearest(token.text(), others).isEmpty();
    String hint = Suggestions.hint(token.text(), isSignal ? signals : others);
    return unknown(isSignal ? "signal" : "word", token, hint);
  }

  private BadInputException unknown(String kind, Token token, String hint) {
    return lexer.error(token.start(), "unknown " + kind + " " + token.shown() + "; " + hint);
  }

  private static String lowerCase(Token token) {
    return token.text().toLowerCase(Locale.ROOT);
  }
}
