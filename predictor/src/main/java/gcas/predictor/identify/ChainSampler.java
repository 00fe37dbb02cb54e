package gcas.predictor.identify;

import gcas.io.Log;
import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The models from several chains, run side by side until they agree or the sweeps run out. */
record ChainSampler(List<Parameters> models, Convergence convergence) {
  private static final int PROBES = 10;

  /** One Markov chain. */
  interface Source {
    Parameters next();
  }

  /**
   * How long to sample.
   *
   * @param batch the chains are compared after so many sweeps, and after each doubling of them
   * @param kept at most this many models are kept, evenly spaced along the chains
   */
  record Plan(int chains, int batch, int sweeps, int kept) {}

  /** The first quarter of each chain is discarded. */
  static ChainSampler run(
      Supplier<Source> newChain,
      Plan plan,
      ModelForm form,
      Recording recording,
      double[][] trajectory) {
    List<Source> chains = Stream.generate(newChain).limit(plan.chains).toList();
    List<List<Parameters>> drawn =
        Stream.<List<Parameters>>generate(ArrayList::new).limit(plan.chains).toList();
    for (int done = 0; ; ) {
      int sweeps = Math.min(Math.max(plan.batch, done), plan.sweeps - done);
      IntStream.range(0, chains.size())
          .parallel()
          .forEach(
              c -> Stream.generate(chains.get(c)::next).limit(sweeps).forEach(drawn.get(c)::add));
      done += sweeps;
      int keep = done - done / 4;
      drawn.forEach(models -> models.subList(0, models.size() - keep).clear());
      Convergence convergence =
          Convergence.of(
              drawn.stream().map(models -> watched(form, recording, trajectory, models)).toList());
      Log.debug("after {} sweeps the chains have an R-hat of {}", done, convergence.rHat());
      if (convergence.converged() || done == plan.sweeps) {
        return new ChainSampler(
            Rows.thinned(drawn.stream().flatMap(List::stream).toList(), plan.kept), convergence);
      }
    }
  }

  /** What {@link Convergence} is judged on, by quantity and then sweep. */
  private static double[][] watched(
      ModelForm form, Recording recording, double[][] trajectory, List<Parameters> chain) {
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
