import gcas.predictor.benchmark.NarendraLi;
import gcas.predictor.identify.Identification;
import gcas.predictor.identify.Recording;
import gcas.predictor.identify.Settings;
import gcas.predictor.matrix.Spread;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Scores learning on the Narendra-Li systems, over five data sets. It takes a few minutes. */
public final class NarendraLiScores {
  private static final int DATA_SETS = 5;

  public static void main(String[] args) {
    for (NarendraLi system : NarendraLi.values()) {
      score(
          system,
          "reference settings",
          data -> NarendraLi.rmse(system.sampler().learn(system.problem(data), 1), system.test()));
    }
    Recording test = NarendraLi.REDUCED.test();
    score(
        NarendraLi.REDUCED,
        "default settings",
        data ->
            Identification.learn(data, Settings.of(2, Settings.Method.BAYES), done -> {})
                .model()
                .simulate(test, 1)
                .outputs()
                .get(0)
                .rmse(test.outputs()[0]));
  }

  private static void score(
      NarendraLi system, String method, ToDoubleFunction<Recording> learnAndTest) {
    double[] errors = new double[DATA_SETS];
    double[] seconds = new double[DATA_SETS];
    System.out.printf(Locale.ROOT, "%s, %s:", system.name().toLowerCase(Locale.ROOT), method);
    for (int set = 0; set < DATA_SETS; set++) {
      Recording data = system.training(set + 1);
      long start = System.nanoTime();
      errors[set] = learnAndTest.applyAsDouble(data);
      seconds[set] = (System.nanoTime() - start) / 1e9;
      System.out.printf(Locale.ROOT, " %.3f", errors[set]);
    }
    System.out.printf(
        Locale.ROOT,
        "; median RMSE %.3f, in %.1f s a fit%n",
        Spread.median(errors),
        Spread.median(seconds));
  }
}
