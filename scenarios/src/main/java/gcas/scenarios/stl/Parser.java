package gcas.scenarios.stl;

import static gcas.scenarios.stl.Derived.not;
import static gcas.scenarios.stl.Quantifier.ALL;
import static gcas.scenarios.stl.Quantifier.ANY;

import gcas.io.Suggestions;
import gcas.scenarios.stl.Lexer.Kind;
import gcas.scenarios.stl.Lexer.Token;
import gcas.scenarios.stl.Operator.Binding;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a formula by precedence climbing. Numbers and statements share one grammar, because an
 * opening bracket does not say which will follow; each operator checks that it got its kind.
 */
final class Parser {
  private static final int MAX_DEPTH = 200;

  private final Lexer lexer;
  private final boolean groupsChains;
  private final Names names;
  private final Literals literals;
  private final IdentityHashMap<Formula, String> wording = new IdentityHashMap<>();
  private int depth;
  private @Nullable Token label;
  private int labelledStart;

  Parser(String text, Vocabulary vocabulary) {
    this.groupsChains = vocabulary.groupsChains();
    this.lexer = new Lexer(text);
    this.literals = new Literals(lexer, vocabulary);
    this.names = new Names(lexer, literals, vocabulary);
  }

  /** Reads a formula, after any labelled ones that it uses. */
  Formula parse() {
    while (true) {
      label = names.label();
      labelledStart = lexer.peek().start();
      Formula formula = formula(Binding.IFF);
      if (label == null || !lexer.accept(";") || lexer.peek().kind() == Kind.END) {
        requireEnd();
        names.requireAllUsed();
        return formula;
      }
      names.define(label, formula);
    }
  }

  Term parseTerm() {
    Term term = term(Binding.SUM);
    requireEnd();
    return literals.resolve(term, term);
  }

  private void requireEnd() {
    lexer.accept(";");
    if (lexer.peek().kind() != Kind.END) {
      throw names.unexpected("an operator or the end");
    }
  }

  /** What the user typed for each part of the formula. */
  Map<Formula, String> wording() {
    return wording;
  }

  private Formula formula(Binding loosest) {
    int start = lexer.peek().start();
    return asFormula(expression(loosest), start);
  }

  private Term term(Binding loosest) {
    int start = lexer.peek().start();
    return asTerm(expression(loosest), start);
  }

  private Syntax expression(Binding loosest) {
    int outerDepth = depth;
    int start = lexer.peek().start();
    deepen();
    Syntax node = worded(operand(), start);
    for (Operator operator = infix(loosest); operator != null; operator = infix(loosest)) {
      deepen();
      node =
          worded(
              switch (operator.binding) {
                case SUM, PRODUCT, POWER -> arithmetic(asTerm(node, start));
                case COMPARISON -> comparisons(asTerm(node, start), start);
                default -> connective(asFormula(node, start), operator);
              },
              start);
    }
    depth = outerDepth;
    return node;
  }

  /** The operator ahead, if it stands between operands and binds at least this tightly. */
  private @Nullable Operator infix(Binding loosest) {
    Operator operator = lexer.peek().operator();
    boolean fits =
        operator != null
            && operator.binding != Binding.PREFIX
            && operator.binding.compareTo(loosest) >= 0;
    return fits ? operator : null;
  }

  private Term arithmetic(Term left) {
    Operator operator = lexer.next().operator();
    if (operator == Operator.PLUS || operator == Operator.MINUS) {
      var operation = operator == Operator.PLUS ? BinaryOperation.ADD : BinaryOperation.SUBTRACT;
      return new Term.Binary(operation, left, term(Binding.PRODUCT));
    }
    var operation =
        operator == Operator.TIMES
            ? BinaryOperation.MULTIPLY
            : operator == Operator.DIVIDED ? BinaryOperation.DIVIDE : BinaryOperation.POWER;
    return new Term.Binary(operation, left, term(Binding.POWER));
  }

  /** One comparison, or a chain such as {@code -2 <= nz <= 9}. */
  private Formula comparisons(Term first, int start) {
    List<Formula> links = new ArrayList<>();
    Term left = first;
    int leftStart = start;
    for (Operator each = infix(Binding.COMPARISON);
        each != null;
        each = infix(Binding.COMPARISON)) {
      lexer.next();
      int rightStart = lexer.peek().start();
      Term right = term(Binding.SUM);
      Term a = literals.resolve(left, right);
      Term b = literals.resolve(right, left);
      Formula equal = new Formula.Equals(new Term.Binary(BinaryOperation.SUBTRACT, a, b));
      Formula link =
          switch (each) {
            case GREATER -> new Formula.Exceeds(a, b);
            case LESS -> new Formula.Exceeds(b, a);
            case EQUAL -> equal;
            default -> not(equal);
          };
      double ahead = secondsAhead(link);
      link = ahead > 0 ? new Formula.Ahead(Window.next(ahead), link) : link;
      links.add(link);
      worded(link, leftStart);
      left = right;
      leftStart = rightStart;
    }
    return links.size() == 1 ? links.get(0) : new Formula.Junction(ALL, List.copyOf(links));
  }

  private static double secondsAhead(Syntax node) {
    return node instanceof Term.Shifted shifted
        ? shifted.seconds()
        : node.children().stream().mapToDouble(Parser::secondsAhead).max().orElse(0);
  }

  private Formula connective(Formula left, Operator operator) {
    if (operator == Operator.AND || operator == Operator.OR) {
      List<Formula> parts = new ArrayList<>(List.of(left));
      while (lexer.peek().operator() == operator) {
        lexer.next();
        parts.add(formula(operator.binding.tighter()));
      }
      return new Formula.Junction(operator == Operator.AND ? ALL : ANY, List.copyOf(parts));
    }
    Token token = lexer.next();
    if (operator.binding == Binding.UNTIL) {
      Window window = literals.window(operator == Operator.SINCE);
      Formula right = unchained(token, Binding.UNTIL);
      return switch (operator) {
        case RELEASE -> Derived.release(left, window, right);
        case UNLESS -> Derived.unless(left, window, right);
        default -> new Formula.Until(left, window, right);
      };
    }
    if (operator == Operator.IMPLIES) {
      return new Formula.Implies(left, unchained(token, Binding.IMPLIES));
    }
    Formula right = formula(Binding.IFF);
    return operator == Operator.IFF ? Derived.iff(left, right) : Derived.xor(left, right);
  }

  /** The right side of an operator whose chains the tools group in different ways. */
  private Formula unchained(Token first, Binding binding) {
    Formula right = formula(groupsChains ? binding : binding.tighter());
    if (infix(binding) != null) {
      String one = " " + first.text() + " ";
      String two = " " + lexer.peek().text() + " ";
      throw lexer.error(
          lexer.peek().start(),
          "tools group this chain in different ways; add brackets, as in 'a"
              + (one + "(b" + two + "c)' or '(a" + one + "b)" + two + "c'"));
    }
    return right;
  }

  private Syntax operand() {
    Token token = lexer.peek();
    Operator operator = token.operator();
    if (token.kind() == Kind.NUMBER) {
      return literals.number();
    }
    if (lexer.accept("(")) {
      return closed(expression(Binding.IFF));
    }
    if (operator == Operator.MINUS || operator == Operator.PLUS) {
      lexer.next();
      Term term = term(Binding.POWER);
      return operator == Operator.PLUS ? term : new Term.Unary(UnaryOperation.NEGATE, term);
    }
    if (operator != null && operator.binding == Binding.PREFIX && !names.isSignalHere(token)) {
      lexer.next();
      return prefixed(operator);
    }
    if (token.kind() == Kind.QUOTED
        || (token.kind() == Kind.WORD && (operator == null || names.isSignalHere(token)))) {
      lexer.next();
      return lexer.accept("(") ? call(token) : names.meaning(token);
    }
    throw lexer.error(
        token.start(), "expected a signal, a number or '(' but found " + token.shown());
  }

  private Formula prefixed(Operator operator) {
    return switch (operator) {
      case ALWAYS -> new Formula.Over(ALL, literals.window(false), formula(Binding.PREFIX));
      case EVENTUALLY -> new Formula.Over(ANY, literals.window(false), formula(Binding.PREFIX));
      case HISTORICALLY -> new Formula.Over(ALL, literals.window(true), formula(Binding.PREFIX));
      case ONCE -> new Formula.Over(ANY, literals.window(true), formula(Binding.PREFIX));
      case NEXT -> new Formula.Shift(1, formula(Binding.PREFIX));
      case PREVIOUS -> new Formula.Shift(-1, formula(Binding.PREFIX));
      case STRONG_NEXT -> not(new Formula.Shift(1, not(formula(Binding.PREFIX))));
      case STRONG_PREVIOUS -> not(new Formula.Shift(-1, not(formula(Binding.PREFIX))));
      case RISE -> Derived.rise(formula(Binding.PREFIX));
      case FALL -> Derived.rise(not(formula(Binding.PREFIX)));
      default -> not(formula(Binding.PREFIX));
    };
  }

  private Term call(Token name) {
    UnaryOperation unary = Names.unaryFunction(name);
    if (unary != null) {
      Term value = new Term.Unary(unary, term(Binding.SUM));
      if (name.is("log") && lexer.accept(",")) {
        Term ofBase = new Term.Unary(unary, term(Binding.SUM));
        value = new Term.Binary(BinaryOperation.DIVIDE, value, ofBase);
      }
      return closed(value);
    }
    BinaryOperation binary = names.binaryFunction(name);
    Term first = term(Binding.SUM);
    lexer.expect(",");
    return closed(new Term.Binary(binary, first, term(Binding.SUM)));
  }

  private <T extends Syntax> T closed(T node) {
    if (!lexer.accept(")")) {
      throw names.unexpected("an operator or ')'");
    }
    return node;
  }

  private Syntax worded(Syntax node, int start) {
    if (node instanceof Formula formula) {
      wording.putIfAbsent(formula, lexer.since(start));
    }
    return node;
  }

  private void deepen() {
    if (++depth > MAX_DEPTH) {
      throw lexer.error(lexer.peek().start(), "nested more than " + MAX_DEPTH + " deep");
    }
  }

  private Formula asFormula(Syntax node, int start) {
    if (node instanceof Formula formula) {
      return formula;
    }
    if (label != null && start == labelledStart && lexer.after(label).is("=")) {
      throw names.unknownWord(label); // It was a misspelt signal, as in "atl = 5".
    }
    String term = Suggestions.quote(lexer.since(start));
    throw lexer.error(start, term + " is a number; compare it with something, as in 'alt > 0'");
  }

  private Term asTerm(Syntax node, int start) {
    if (node instanceof Term term) {
      return term;
    }
    String formula = Suggestions.quote(lexer.since(start));
    throw lexer.error(start, formula + " is true or false, but a number is needed here");
  }
}
