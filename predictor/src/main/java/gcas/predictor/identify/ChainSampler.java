package gcas.predictor.identify;

import gcas.io.Log;
import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The models from several Gibbs chains, run side by side until they agree or the sweeps run out.
 */
record ChainSampler(List<Parameters> models, Convergence convergence) {
  /** At most this many models are kept, evenly spaced along the chains. */
  private static final int MODELS_KEPT = 100;

  private static final int PROBES = 10;

  /** The chains are compared after every so many sweeps. */
  private static final int BATCH = 400;

  /** The first quarter of each chain is discarded. */
  static ChainSampler run(
      List<Chain> chains,
      Problem problem,
      double[][] trajectory,
      Settings settings,
      Runnable afterSweep) {
    List<List<Parameters>> drawn =
        Stream.<List<Parameters>>generate(ArrayList::new).limit(chains.size()).toList();
    for (int done = 0; ; ) {
      int sweeps = Math.min(BATCH, settings.sweeps() - done);
      boolean first = done == 0;
      Gibbs gibbs = new Gibbs(settings.particles(), sweeps, first ? sweeps / 4 : 0);
      IntStream.range(0, chains.size())
          .parallel()
          .forEach(c -> drawn.get(c).addAll(gibbs.run(chains.get(c), first, afterSweep)));
      done += sweeps;
      int keep = done - done / 4;
      drawn.forEach(models -> models.subList(0, models.size() - keep).clear());
      Convergence convergence =
          Convergence.of(
              drawn.stream().map(models -> watched(problem, trajectory, models)).toList());
      Log.debug("after {} sweeps the chains have an R-hat of {}", done, convergence.rHat());
      if (convergence.converged() || done == settings.sweeps()) {
        return new ChainSampler(
            Rows.thinned(drawn.stream().flatMap(List::stream).toList(), MODELS_KEPT), convergence);
      }
    }
  }

  /** What {@link Convergence} is judged on, by quantity and then sweep. */
  private static double[][] watched(
      Problem problem, double[][] trajectory, List<Parameters> chain) {
    ModelForm form = problem.form();
    Recording recording = problem.recording();
    int[] times =
        IntStream.range(0, PROBES)
            .map(k -> (int) ((k + 0.5) / PROBES * (recording.length() - 1)))
            .toArray();
    Equations.Inputs inputs = Equations.Inputs.of(form, recording.inputs(), recording.length());
    double[][] watched = new double[form.outputs() * (PROBES + 1)][chain.size()];
    double[][] next = new double[form.states()][1];
    double[][] outputs = new double[form.outputs()][1];
    for (int sweep = 0; sweep < chain.size(); sweep++) {
      Equations equations = new Equations(form, chain.get(sweep), inputs, 1);
      int quantity = 0;
      for (int t : times) {
        equations.next(t, Rows.transpose(new double[][] {Rows.column(trajectory, t)}), next);
        equations.outputs(t + 1, next, outputs);
        for (double[] output : outputs) {
          watched[quantity++][sweep] = output[0];
        }
      }
      for (double variance : chain.get(sweep).outputNoise()) {
        watched[quantity++][sweep] = Math.log(variance);
      }
    }
    return watched;
  }
}
