package gcas.predictor.identify;

import java.util.Arrays;
import java.util.List;

/**
 * A way of fitting a model, judged by doing it once for each fold.
 *
 * @param fit to the whole recording
 * @param stops whether states halt where their outputs saturate
 * @param score the held-out error or, if that is larger, the whole fit's error on its own rows
 */
record Candidate(ModelFit fit, BasisChoice choice, boolean stops, HeldOut heldOut, double score) {
  /** What a state, or a nonlinear part, must take off the error to be worth having. */
  private static final double TOLL = 0.01;

  /** From the fit of each fold and, last, that of the whole recording. */
  static Candidate of(List<ModelFit> fits, BasisChoice choice, boolean stops) {
    ModelFit whole = fits.get(fits.size() - 1);
    HeldOut heldOut = HeldOut.of(fits.subList(0, fits.size() - 1), whole.recording());
    return new Candidate(
        whole,
        choice,
        stops,
        heldOut,
        Math.max(heldOut.score(), ownErrors(whole.draft(), whole).score()));
  }

  /** The errors of a draft's free run on the rows of a fit, from the first state fitted. */
  static HeldOut ownErrors(Draft draft, ModelFit fit) {
    double[] first = Arrays.copyOf(draft.numbers, draft.frame.states());
    return new HeldOut(HeldOut.errors(draft, fit, first, fit.recording()), 1);
  }

  /**
   * A candidate that was chosen on a part of a recording, fitted to all of it. Its errors are now
   * the larger of those on held-out rows and those on the whole.
   */
  Candidate extendedTo(Recording recording, Settings settings) {
    Draft draft = fit.draft();
    Recording scaled = draft.frame.scaled(recording);
    ModelFit whole = fit.on(scaled, StartRule.of(fit.run(), fit.recording()).firstState(scaled));
    if (!draft.isLinear()) {
      whole = new BasisSearch(whole, settings).carriedTo(choice, stops);
    }
    whole = whole.improved();
    HeldOut own = ownErrors(whole.draft(), whole);
    HeldOut worse = own.score() < heldOut.score() ? heldOut : own;
    return new Candidate(whole, choice, stops, worse, worse.score());
  }

  int states() {
    return fit.draft().frame.states();
  }

  /** The score, with a toll on complexity that settles near ties. */
  double cost() {
    return score * (1 + TOLL * (states() + (fit.draft().isLinear() ? 0 : 1)));
  }
}
