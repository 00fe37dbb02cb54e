package gcas.scenarios.stl;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A formula in signal temporal logic that a flight should satisfy. It never changes, so threads can
 * share it. Use {@link #check} for one flight, and an {@link Evaluator} for many.
 */
public final class Requirement {
  /**
   * The robustness of what is true with no margin to measure, such as {@code mode == pull}, and
   * negated, of what is false. It stands in for infinity, which JSON and statistics cannot hold.
   */
  public static final double OUTRIGHT = 1e30;

  private static final int MAX_LENGTH = 100_000;
  private static final int MAX_NODES = 100_000;
  private static final int MAX_DEPTH = 1000;

  private final String text;
  private final Vocabulary vocabulary;
  private final Formula formula;
  private final Map<Formula, String> wording;
  private final Set<String> signals = new LinkedHashSet<>();
  private final List<Formula.Exceeds> comparisons = new ArrayList<>();
  private boolean readsMode;
  private boolean testsEquality;
  private int nodes;

  private Requirement(
      String text, Vocabulary vocabulary, Formula formula, Map<Formula, String> wording) {
    this.text = text;
    this.vocabulary = vocabulary;
    this.formula = formula;
    this.wording = wording;
    survey(formula, 0);
  }

  /**
   * Reads one formula.
   *
   * @throws BadInputException naming the place of the mistake and the nearest known word
   */
  public static Requirement parse(String text, Vocabulary vocabulary) {
    String stripped = text.strip();
    if (stripped.length() > MAX_LENGTH) {
      throw refusal(stripped, "is longer than " + MAX_LENGTH + " characters");
    }
    Parser parser = new Parser(stripped, vocabulary);
    return new Requirement(stripped, vocabulary, parser.parse(), parser.wording());
  }

  /** Reads what users list as requirements: formulas, and sets such as {@code flight_limits}. */
  public static List<Requirement> parseAll(List<String> texts, Vocabulary vocabulary) {
    return texts.stream()
        .flatMap(text -> NamedSets.expand(text).stream())
        .map(text -> parse(text, vocabulary))
        .toList();
  }

  /** The formula as it was typed. */
  public String text() {
    return text;
  }

  /** The columns that evaluation will ask a trace for. Time and the mode are not among them. */
  public Set<String> signals() {
    return Collections.unmodifiableSet(signals);
  }

  public boolean readsMode() {
    return readsMode;
  }

  /**
   * The parts of its {@code and}s, each as a requirement, so that each can be measured on its own
   * scale. {@code always(p -> (a and b))} gives {@code always(p -> (a))} and the same of b. The
   * least of their robustnesses is this one's. With no such parts, the list holds this alone.
   * {@code min(a, b) > c} is split too; each of its parts is worded as the whole, with its number.
   */
  public List<Requirement> parts() {
    List<Conjuncts.Conjunct> parts = new Conjuncts(wording).of(formula, text);
    return parts.size() == 1
        ? List.of(this)
        : parts.stream()
            .map(part -> new Requirement(part.text(), vocabulary, part.formula(), wording))
            .toList();
  }

  /** The verdict and the robustness, and if the requirement fails, when and in which part. */
  public Verdict check(Trace trace) {
    Evaluator evaluator = new Evaluator();
    Robustness robustness = evaluator.evaluate(this, trace);
    Status status = robustness.status();
    if (status == Status.FAILED) {
      Violation violation =
          new FailureTracer(evaluator, trace, wording, vocabulary).explain(formula, text);
      return new Verdict(
          text, status, robustness.value(), Optional.of(violation), violation.description());
    }
    String reason = status == Status.PASSED ? "" : Shortfall.of(formula, trace);
    return new Verdict(text, status, robustness.value(), Optional.empty(), reason);
  }

  Formula formula() {
    return formula;
  }

  List<Formula.Exceeds> comparisons() {
    return comparisons;
  }

  boolean testsEquality() {
    return testsEquality;
  }

  /** Operators such as iff use an operand twice, so the work can double with each level of them. */
  private void survey(Syntax node, int depth) {
    if (depth > MAX_DEPTH) {
      throw refusal(text, "is nested more than " + MAX_DEPTH + " deep when written out");
    }
    if (++nodes > MAX_NODES) {
      throw refusal(text, "has more than " + MAX_NODES + " parts when written out; split it up");
    }
    if (node instanceof Term.Signal signal && !signal.name().equals(Term.Signal.TIME)) {
      signals.add(signal.name());
    } else if (node instanceof Formula.Exceeds comparison) {
      comparisons.add(comparison);
    }
    readsMode |= node instanceof Formula.InMode;
    testsEquality |= node instanceof Formula.Equals;
    for (Syntax child : node.children()) {
      survey(child, depth + 1);
    }
  }

  private static BadInputException refusal(String text, String problem) {
    return new BadInputException("formula " + Suggestions.quote(text) + " " + problem);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Requirement that && formula.equals(that.formula);
  }

  @Override
  public int hashCode() {
    return formula.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
