package gcas.cli.flying;

import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.reports.VerdictText;
import gcas.reports.kit.Format;
import gcas.scenarios.stl.Verdict;
import gcas.scenarios.stl.Violation;
import java.util.List;

/** How requirements appear in a summary. */
public final class Verdicts {
  private Verdicts() {}

  /** Adds the key {@code requirements}, a line for each, and exit status 1 unless all hold. */
  public static Summary addTo(Summary summary, List<Verdict> verdicts) {
    for (Verdict verdict : verdicts) {
      String robustness = "  (robustness " + Format.robustness(verdict.robustness()) + ")";
      summary.line("  " + VerdictText.word(verdict) + "  " + verdict.formula() + robustness);
      if (!verdict.holds()) {
        summary.line("         " + verdict.reason());
      }
      summary.violatedIf(!verdict.holds());
    }
    return summary.put("requirements", verdicts.stream().map(Verdicts::json).toList());
  }

  private static Object json(Verdict verdict) {
    return Json.object(
        "formula",
        verdict.formula(),
        "verdict",
        verdict.status(),
        "reason",
        verdict.holds() ? null : verdict.reason(),
        "robustness",
        verdict.robustness(),
        "holds",
        verdict.holds(),
        "violation",
        verdict.violation().map(Verdicts::json));
  }

  private static Object json(Violation violation) {
    return Json.object(
        "part", violation.part(),
        "first_s", violation.firstS(),
        "worst_s", violation.worstS(),
        "description", violation.description());
  }
}
