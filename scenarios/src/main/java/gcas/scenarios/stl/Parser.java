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
  private final Names names;
  private final Literals literals;
  private final IdentityHashMap<Formula, String> wording = new IdentityHashMap<>();
  private int depth;

  Parser(String text, Vocabulary vocabulary) {
    this.lexer = new Lexer(text);
    this.names = new Names(lexer, vocabulary);
    this.literals = new Literals(lexer, vocabulary);
  }

  Formula parse() {
    names.skipLabel();
    Formula formula = formula(Binding.IFF);
    requireEnd();
    return formula;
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
      links.add(
          switch (each) {
            case GREATER -> new Formula.Exceeds(a, b);
            case LESS -> new Formula.Exceeds(b, a);
            case EQUAL -> equal;
            default -> not(equal);
          });
      worded(links.get(links.size() - 1), leftStart);
      left = right;
      leftStart = rightStart;
    }
    return links.size() == 1 ? links.get(0) : new Formula.Junction(ALL, List.copyOf(links));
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
    lexer.next();
    if (operator.binding == Binding.UNTIL) {
      Window window = literals.window(operator == Operator.SINCE);
      Formula right = formula(Binding.UNTIL);
      return switch (operator) {
        case RELEASE -> Derived.release(left, window, right);
        case UNLESS -> Derived.unless(left, window, right);
        default -> new Formula.Until(left, window, right);
      };
    }
    Formula right = formula(operator.binding);
    return switch (operator) {
      case IFF -> Derived.iff(left, right);
      case XOR -> Derived.xor(left, right);
      default -> new Formula.Implies(left, right);
    };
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
      case RISE -> Derived.rise(formula(Binding.PREFIX));
      case FALL -> Derived.rise(not(formula(Binding.PREFIX)));
      default -> not(formula(Binding.PREFIX));
    };
  }

  private Term call(Token name) {
    UnaryOperation unary = Names.unaryFunction(name);
    if (unary != null) {
      return closed(new Term.Unary(unary, term(Binding.SUM)));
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
