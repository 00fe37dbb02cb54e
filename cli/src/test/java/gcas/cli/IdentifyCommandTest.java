package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentifyCommandTest {
  @TempDir static Path folder;
  static Path training;
  static Path test;
  static Gcas learned;

  /** A lag whose input saturates, seen through noise of this size. */
  private static String log(long seed, int rows, double noise) {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder text = new StringBuilder("t_s,u,y_m\n");
    double y = 0;
    for (int row = 0; row < rows; row++) {
      double u = random.nextDouble(-2, 2);
      text.append(row / 10.0 + "," + u + "," + (y + noise * random.nextGaussian()) + "\n");
      y = 0.7 * y + Math.tanh(2 * u);
    }
    return text.toString();
  }

  private static Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static Gcas identify(Object... args) {
    Stream<Object> usual =
        Stream.of("identify", "--json", "--no-report", "--out", folder.resolve("other"));
    return Gcas.run(Stream.concat(usual, Stream.of(args)).toArray());
  }

  private static double rmse(Gcas run) {
    assertThat(run.status()).as(run.err()).isZero();
    return run.json().at("/simulation_rmse/y").asDouble(Double.NaN);
  }

  private static Path model() {
    return folder.resolve("out/model.json");
  }

  @BeforeAll
  static void learn() throws IOException {
    training = file("training.csv", log(1, 300, 0.1));
    test = file("test.csv", log(2, 100, 0));
    learned =
        Gcas.run(
            "identify",
            training,
            "--inputs",
            "u",
            "--outputs",
            "y",
            "--states",
            1,
            "--test",
            test,
            "--out",
            folder.resolve("out"),
            "--json");
  }

  @Test
  void learnsWhatALinearModelCannot() {
    JsonNode summary = learned.json();

    assertThat(rmse(learned))
        .isLessThan(0.06)
        .isLessThan(summary.at("/linear_rmse/y").asDouble() / 5);
    assertThat(summary.at("/noise/y").asDouble()).isCloseTo(0.1, withinPercentage(20));
    assertThat(summary.get("converged").asBoolean()).isTrue();
    assertThat(summary.at("/basis/y_m").asInt()).isZero();
    assertThat(folder.resolve("out/simulation.csv"))
        .content()
        .startsWith("t_s,y_m,y_m_low,y_m_high\n")
        .hasLineCount(101);
    assertThat(folder.resolve("out/report.html")).content().contains("The chains converged");
  }

  @Test
  void aSavedModelSimulatesAsItDidWhenLearned() {
    assertThat(rmse(identify(test, "--load", model()))).isEqualTo(rmse(learned));
  }

  @Test
  void aModelOfVersionOneStillLoads() throws IOException {
    Path saved =
        file(
            "version1.json",
            """
            {"format": "gcas model", "version": 1, "step_s": 0.1, "states": 1,
             "inputs": [{"label": "u", "heading": "u"}], "outputs": [{"label": "y", "heading": "y_m"}],
             "known_dynamics": ["y = 0.7 * y + 1 - 2 / (exp(4 * u) + 1)"],
             "axes": [{"centre": 0, "half_width": 1, "sines": 0}, {"centre": 0, "half_width": 3, "sines": 2}],
             "means": [0, 0, 0], "covariance": [[1, 0, 1], [0, 1, 0], [1, 0, 1]],
             "models": [{"weights": [[0, 0]], "process_noise": [[1e-20]],
                         "output_weights": [[0, 0, 0]], "output_noise": [0.01]}]}
            """);

    assertThat(rmse(identify(test, "--load", saved))).isLessThan(1e-8);
  }

  @Test
  void aSimulationReadsNoOutputAfterTheFirstRowAndConvertsUnits() throws IOException {
    identify(test, "--load", model());
    String expected = Files.readString(folder.resolve("other/simulation.csv"));
    String blanked =
        log(2, 100, 0).replace("y_m", "Y (ft)").replaceAll("(?m)^(?!0\\.0,|t_s)(.*,).*$", "$1");

    assertThat(identify(file("blanked.csv", blanked), "--load", model()).status()).isZero();
    assertThat(folder.resolve("other/simulation.csv")).hasContent(expected);
  }

  @Test
  void learnsOnTopOfKnownDynamicsDespiteGapsAndASpike() throws IOException {
    Path gappy =
        file(
            "gappy.csv",
            log(1, 300, 0.1)
                .replaceAll("(?m)^(1\\d\\.[35],.*,).*$", "$1")
                .replaceAll("(?m)^(5\\.0,.*,).*$", "$1-999"));
    Gcas run =
        identify(
            gappy,
            "--inputs=u",
            "--outputs=y",
            "--known",
            "y = 0.7*y + 0.5*u",
            "--method=ml",
            "--test",
            test);

    assertThat(rmse(run)).isLessThan(0.06);
    assertThat(run.json().get("spikes").asInt()).isEqualTo(1);
    assertThat(run.json().get("converged").isNull()).isTrue();
  }

  @Test
  void findsAHiddenState() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    StringBuilder text = new StringBuilder("u,y\n");
    double y = 0;
    double speed = 0;
    for (int row = 0; row < 300; row++) {
      double u = random.nextGaussian();
      text.append(u + "," + (y + 0.02 * random.nextGaussian()) + "\n");
      speed = 0.8 * speed - 0.3 * y + u;
      y += 0.3 * speed;
    }
    Gcas run =
        identify(file("spring.csv", text.toString()), "--inputs=u", "--outputs=y", "--method=ml");

    assertThat(run.json().get("states").asInt()).isEqualTo(2);
    assertThat(run.json().at("/training_rmse/y").asDouble()).isLessThan(0.04);
  }

  @ParameterizedTest
  @CsvSource({
    "'', ','",
    "'', '\t'",
    "'', ;",
    "'', '   '",
    "'% u and y, 10 Hz', ' '",
    "'# u y', ' '"
  })
  void readsBareColumnsOfNumbers(String title, String separator) throws IOException {
    String rows = log(1, 60, 0.1).replaceAll("(?m)^[^,]*,", "");
    String bare = rows.substring(rows.indexOf('\n')).replace(",", separator);
    String padded = separator.length() > 1 ? bare.replace("\n", " \n  ") : bare;
    boolean named = title.startsWith("#");
    Gcas expected =
        identify(
            file("named.csv", rows), "--inputs=u", "--outputs=y_m", "--method=ml", "--states=1");
    Gcas run =
        identify(
            file("bare.dat", title + padded),
            named ? "--inputs=u" : "--inputs=1",
            named ? "--outputs=y" : "--outputs=2",
            "--method=ml",
            "--states=1");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().at(named ? "/training_rmse/y" : "/training_rmse/c2"))
        .isEqualTo(expected.json().at("/training_rmse/y_m"));
  }

  @Test
  void aFirstRowThatPassesForAHeaderIsNamedAsTheCause() throws IOException {
    Gcas run = identify(file("bare.csv", ",4.9\n3.5,4.8\n3.5,4.7\n"), "--inputs=1", "--outputs=2");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("bare.csv: the row ',4.9' was taken for the header");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --inputs=v            | no column is named 'v'
          --inputs=y_m          | named twice
          --states=0            | number of states must be from 1
          --basis=500,500       | fewer on each axis
          --basis=5             | each of the 2 states and inputs
          --noise=0             | must be above 0
          --known=y=y+w         | 'w'
          --known=z=u           | 'y' needs a formula
          --known=y=ln(y-100)   | known dynamics
          """)
  void refusesBadOptions(String option, String words) {
    identify(training, "--outputs=y", "--inputs=u", option).assertRefused(words);
  }

  @Test
  void refusesLogsAtTheWrongRateAndDamagedModels() throws IOException {
    identify(file("fast.csv", log(2, 50, 0).replace("t_s", "t_ms")), "--load", model())
        .assertRefused("fast.csv", "steps are 0.1 s");
    identify(file("back.csv", log(2, 50, 0).replace("\n2.0,", "\n1.0,")), "--load", model())
        .assertRefused("back.csv:22", "in order");
    String saved = Files.readString(model());
    identify(test, "--load", file("cut.json", saved.substring(0, 500)))
        .assertRefused("cut.json", "not a whole model");
    identify(test, "--load", file("new.json", saved.replace("\"version\":2", "\"version\":3")))
        .assertRefused("newer gcas");
    identify(test, "--load", file("bad.json", saved.replace("\"weights\":[[", "\"weights\":[[1,")))
        .assertRefused("weights");
    identify(test, "--load", test).assertRefused("test.csv", "model.json");
  }
}
