package gcas.scenarios.stl;

import static gcas.scenarios.stl.BinaryOperation.MAX;
import static gcas.scenarios.stl.BinaryOperation.MIN;
import static gcas.scenarios.stl.Quantifier.ALL;
import static gcas.scenarios.stl.Quantifier.ANY;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Splits a formula into parts whose least robustness is its own. */
final class Conjuncts {
  record Conjunct(Formula formula, String text) {}

  private final Map<Formula, String> wording;

  Conjuncts(Map<Formula, String> wording) {
    this.wording = wording;
  }

  List<Conjunct> of(Formula formula, String text) {
    return split(formula, text, ALL);
  }

  /** Parts that give the formula when joined by the quantifier, which a negation turns round. */
  private List<Conjunct> split(Formula formula, String text, Quantifier joint) {
    if (formula instanceof Formula.Junction junction
        && junction.quantifier() == joint
        && junction.children().stream().allMatch(wording::containsKey)) {
      return junction.children().stream()
          .flatMap(part -> split(part, wording.getOrDefault(part, text), joint).stream())
          .toList();
    }
    if (formula instanceof Formula.Over over && over.quantifier() == joint) {
      return around(
          formula, text, over.operand(), joint, x -> new Formula.Over(joint, over.window(), x));
    }
    if (formula instanceof Formula.Implies implies && joint == ALL) {
      return around(
          formula, text, implies.conclusion(), ALL, x -> new Formula.Implies(implies.premise(), x));
    }
    if (formula instanceof Formula.Not not) {
      return around(formula, text, not.operand(), joint == ALL ? ANY : ALL, Formula.Not::new);
    }
    if (formula instanceof Formula.Exceeds exceeds) {
      return sides(exceeds, text, joint);
    }
    return List.of(new Conjunct(formula, text));
  }

  /** {@code min(a, b) > c} is {@code a > c and b > c}, and so on. */
  private static List<Conjunct> sides(Formula.Exceeds whole, String text, Quantifier joint) {
    List<Term> greater = terms(whole.greater(), joint == ALL ? MIN : MAX);
    List<Term> lesser = terms(whole.lesser(), joint == ALL ? MAX : MIN);
    List<Formula.Exceeds> parts =
        greater.size() > 1
            ? greater.stream().map(term -> new Formula.Exceeds(term, whole.lesser())).toList()
            : lesser.stream().map(term -> new Formula.Exceeds(whole.greater(), term)).toList();
    return parts.size() == 1
        ? List.of(new Conjunct(whole, text))
        : IntStream.range(0, parts.size())
            .mapToObj(i -> new Conjunct(parts.get(i), text + " for term " + (i + 1)))
            .toList();
  }

  private static List<Term> terms(Term term, BinaryOperation joint) {
    return term instanceof Term.Binary binary && binary.operation() == joint
        ? binary.children().stream().flatMap(child -> terms(child, joint).stream()).toList()
        : List.of(term);
  }

  /** The whole with each part of its operand in the operand's place. */
  private List<Conjunct> around(
      Formula whole, String text, Formula operand, Quantifier joint, UnaryOperator<Formula> wrap) {
    String typed = wording.get(operand);
    int at = typed == null ? -1 : text.lastIndexOf(typed);
    if (typed == null || at < 0) {
      return List.of(new Conjunct(whole, text));
    }
    String before = text.substring(0, at);
    String after = text.substring(at + typed.length());
    return split(operand, typed, joint).stream()
        .map(part -> new Conjunct(wrap.apply(part.formula()), before + part.text() + after))
        .toList();
  }
}
