package gcas.scenarios.stl;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.stl.Lexer.Kind;
import gcas.scenarios.stl.Lexer.Token;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads the numbers and time windows of a formula, and converts their units. */
final class Literals {
  private static final Pattern UNIT =
      Pattern.compile("[\\p{L}°%][\\p{L}\\d_]*(/\\p{L}+)?(\\^?[2²])?");

  /** A time as it was typed, with the seconds in its unit if it has one. */
  private record Time(double number, OptionalDouble unit) {
    double seconds(double usualUnit) {
      return number * unit.orElse(usualUnit);
    }
  }

  private final Lexer lexer;
  private final Vocabulary vocabulary;

  Literals(Lexer lexer, Vocabulary vocabulary) {
    this.lexer = lexer;
    this.vocabulary = vocabulary;
  }

  /** The number ahead, with its unit if it has one. */
  Term number() {
    Token token = lexer.next();
    double value = Double.parseDouble(token.text());
    if (Double.isInfinite(value)) {
      throw lexer.error(token.start(), token.shown() + " is too large");
    }
    int position = lexer.peek().start();
    Unit unit = unit();
    return unit == Unit.ONE ? new Term.Constant(value) : new Term.Measure(value, unit, position);
  }

  private Unit unit() {
    Operator operator = lexer.peek().operator();
    String spelling = lexer.lookingAt(UNIT);
    if (spelling.isEmpty() || (operator != null && operator.binding != Operator.Binding.PREFIX)) {
      return Unit.ONE;
    }
    Optional<Unit> unit = Unit.named(spelling);
    int slash = spelling.indexOf('/');
    if (unit.isEmpty() && slash > 0) { // A division, as in 100 ft/vt.
      spelling = spelling.substring(0, slash);
      unit = Unit.named(spelling);
    }
    if (unit.isPresent()) {
      lexer.skipTo(lexer.peek().start() + spelling.length());
    }
    return unit.orElse(Unit.ONE);
  }

  /** The window ahead, such as {@code [0,15]}, {@code _(0,inf)} or {@code [0:500 ms]}, if any. */
  Window window(boolean past) {
    lexer.accept("_");
    int start = lexer.peek().start();
    if (!lexer.peek().is("[") && !opensWithRoundBracket()) {
      return Window.unbounded(past);
    }
    boolean nearOpen = lexer.next().is("(");
    Time from = time();
    if (!lexer.accept(":")) {
      lexer.expect(",");
    }
    Time to = time();
    if (from.unit().orElse(1) != 1 && to.unit().isEmpty() && Double.isFinite(to.number())) {
      throw lexer.error(start, "the end of the window needs a unit too");
    }
    // As in RTAMT, a unit at the end alone is that of the start too.
    double near = from.seconds(to.unit().orElse(1));
    double far = to.seconds(1);
    boolean farOpen = lexer.accept(")");
    if (!farOpen) {
      lexer.expect("]");
    }
    if (near > far || Double.isInfinite(near) || (near == far && (nearOpen || farOpen))) {
      String window = Suggestions.quote(lexer.since(start));
      throw lexer.error(start, "the window " + window + " is empty; put the smaller time first");
    }
    return new Window(past, near, nearOpen, far, farOpen);
  }

  /** Tells {@code always(0,5)(...)} from {@code always(0 < alt)}. */
  private boolean opensWithRoundBracket() {
    Token first = lexer.after(lexer.peek());
    if (!lexer.peek().is("(") || first.kind() != Kind.NUMBER) {
      return false;
    }
    Token second = lexer.after(first);
    Token separator = second.kind() == Kind.WORD ? lexer.after(second) : second;
    return separator.is(",") || separator.is(":");
  }

  /** The signal just read, at the time that follows it in Breach: {@code [t]} or {@code [t+1]}. */
  Term indexed(Term.Signal signal) {
    double shift = timeIndex();
    return shift == 0 ? signal : new Term.Shifted(signal, shift);
  }

  /** How many seconds an index ahead adds to the time; 0 if there is none. */
  double timeIndex() {
    int start = lexer.peek().start();
    if (!lexer.accept("[")) {
      return 0;
    }
    boolean now = lexer.accept(Term.Signal.TIME);
    Operator sign = lexer.peek().operator();
    double shift = 0;
    if (now && (sign == Operator.PLUS || sign == Operator.MINUS)) {
      lexer.next();
      shift = (sign == Operator.PLUS ? 1 : -1) * time().seconds(1);
    }
    if (!now || Double.isInfinite(shift) || !lexer.accept("]")) {
      throw lexer.error(start, "a signal's time must be like [t], [t+1] or [t - 500 ms]");
    }
    return shift;
  }

  private Time time() {
    if (lexer.accept("inf") || lexer.accept("infinity") || lexer.accept("∞")) {
      return new Time(Double.POSITIVE_INFINITY, OptionalDouble.empty());
    }
    Token token = lexer.peek();
    if (token.kind() != Kind.NUMBER) {
      throw lexer.error(token.start(), "expected a time of 0 or more but found " + token.shown());
    }
    Term number = number();
    if (number instanceof Term.Measure measure) {
      if (!Dimension.TIME.accepts(measure.unit())) {
        throw wrongUnit(measure, Dimension.TIME);
      }
      return new Time(
          measure.value(), OptionalDouble.of(Dimension.TIME.toInside(1, measure.unit())));
    }
    double value = ((Term.Constant) number).value();
    return new Time(value, lexer.accept("ns") ? OptionalDouble.of(1e-9) : OptionalDouble.empty());
  }

  /** One side of a comparison, with its numbers in the units of the signals on either side. */
  Term resolve(Term side, Term otherSide) {
    List<Dimension> around = new ArrayList<>();
    collectDimensions(side, around);
    collectDimensions(otherSide, around);
    return convert(side, around, keepsUnits(side) && keepsUnits(otherSide));
  }

  /**
   * Also works out whatever is constant.
   *
   * @param strict whether a unit that fits none of the dimensions is certainly a mistake
   */
  private Term convert(Term term, List<Dimension> around, boolean strict) {
    if (term instanceof Term.Measure measure) {
      for (Dimension dimension : around) {
        if (dimension.accepts(measure.unit())) {
          return new Term.Constant(dimension.toInside(measure.value(), measure.unit()));
        }
      }
      if (strict && !around.isEmpty()) {
        throw wrongUnit(measure, around.get(0));
      }
      Dimension usual =
          measure.unit() == Unit.PERCENT ? Dimension.NONE : Dimension.of(measure.unit());
      return new Term.Constant(usual.toInside(measure.value(), measure.unit()));
    }
    if (term instanceof Term.Unary unary) {
      Term operand =
          isSignOnly(unary)
              ? convert(unary.operand(), around, strict)
              : resolve(unary.operand(), new Term.Constant(0));
      return operand instanceof Term.Constant x
          ? new Term.Constant(unary.operation().apply(x.value()))
          : new Term.Unary(unary.operation(), operand);
    }
    if (term instanceof Term.Binary binary) {
      Term left = convert(binary.left(), around, strict);
      Term right = convert(binary.right(), around, strict);
      return left instanceof Term.Constant a && right instanceof Term.Constant b
          ? new Term.Constant(binary.operation().apply(a.value(), b.value()))
          : new Term.Binary(binary.operation(), left, right);
    }
    return term;
  }

  private void collectDimensions(Syntax node, List<Dimension> found) {
    if (node instanceof Term.Signal signal) {
      found.add(vocabulary.dimension(signal.name()));
    } else if (!(node instanceof Term.Unary unary) || isSignOnly(unary)) {
      for (Syntax child : node.children()) {
        collectDimensions(child, found);
      }
    }
  }

  /** True of sums and multiples, but not of {@code vt * 2 s}, which makes a length of a speed. */
  private static boolean keepsUnits(Term term) {
    if (term instanceof Term.Unary unary) {
      return isSignOnly(unary) ? keepsUnits(unary.operand()) : isBareNumber(unary);
    }
    if (term instanceof Term.Binary binary) {
      boolean keeps =
          switch (binary.operation()) {
            case ADD, SUBTRACT, MIN, MAX -> true;
            case MULTIPLY -> isBareNumber(binary.left()) || isBareNumber(binary.right());
            case DIVIDE -> isBareNumber(binary.right());
            case POWER -> isBareNumber(binary);
          };
      return keeps && keepsUnits(binary.left()) && keepsUnits(binary.right());
    }
    return true;
  }

  private static boolean isSignOnly(Term.Unary unary) {
    return unary.operation() == UnaryOperation.NEGATE || unary.operation() == UnaryOperation.ABS;
  }

  private static boolean isBareNumber(Syntax node) {
    return !(node instanceof Term.Signal || node instanceof Term.Measure)
        && node.children().stream().allMatch(Literals::isBareNumber);
  }

  private BadInputException wrongUnit(Term.Measure measure, Dimension expected) {
    List<String> symbols = expected.units().stream().map(Unit::symbol).toList();
    String advice =
        expected == Dimension.NONE ? "leave it out" : "use " + String.join(" or ", symbols);
    return lexer.error(
        measure.position(),
        "'" + measure.unit().symbol() + "' is the wrong kind of unit; " + advice);
  }
}
