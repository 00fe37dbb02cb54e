package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCommandsTest {
  @TempDir Path out;
  @TempDir Path inputs;

  /** Arguments are separated by " | " where one holds a space, and otherwise by spaces. */
  private Gcas gcas(String line) {
    String[] words = line.split(line.contains(" | ") ? " \\| " : " ", -1);
    return Gcas.run(Stream.concat(Stream.of(words), Stream.of("--json", "--out", out)).toArray());
  }

  @Test
  void archCompIsFalsifiedInTenFlightsAndRunReproducesIt() {
    Gcas search = gcas("falsify arch-comp --budget 300 --repeat 10");
    assertThat(search.status()).isEqualTo(1);
    assertThat(search.json().get("rate").asDouble()).isEqualTo(1);
    assertThat(search.json().get("mean_simulations").asDouble()).isLessThanOrEqualTo(10);
    assertThat(out.resolve("flight.html")).exists();

    Gcas again = gcas("run | " + out.resolve("counterexample.yaml") + " | --no-report");
    assertThat(again.status()).isEqualTo(1);
    assertThat(again.json().get("robustness")).isEqualTo(search.json().get("robustness"));
  }

  @Test
  void everyFlightAndEachCounterexampleIsKept() throws IOException {
    JsonNode summary = gcas("falsify arch-comp --repeat 3 --seed 4 --arch-comp --no-report").json();
    List<String> flights = Files.readAllLines(out.resolve("simulations.csv"));
    assertThat(flights).hasSize(summary.get("simulations").asInt() + 1);
    assertThat(flights.get(0)).startsWith("seed,simulation,phi_rad,theta_rad,psi_rad,outcome,");
    assertThat(flights).filteredOn(row -> row.contains(",failed,")).hasSize(3);
    JsonNode last = summary.get("searches").get(2);
    assertThat(Files.readAllLines(out.resolve("arch-comp.csv")))
        .hasSize(4)
        .last()
        .asString()
        .matches(
            "F16,F16," + last.get("simulations") + ",[^,]+,-[^,]+,yes,\\[\\S+ \\S+ \\S+],\\[]");

    JsonNode kept = again("run", out.resolve("counterexamples/seed-6.yaml")).json();
    assertThat(kept.get("robustness")).isEqualTo(last.get("robustness"));
    JsonNode row = again("rerun", out, last.get("simulations"), "--seed", 6).json();
    assertThat(row.get("robustness")).isEqualTo(last.get("robustness"));
    assertThat(again("rerun", out, 999).err()).contains("has no simulation 999 with the seed 4");

    Path saved = out.resolve("simulations.scenario.yaml");
    Files.writeString(saved, Files.readString(saved).replace("2338 ft", "2400 ft"));
    assertThat(again("rerun", out, 1).err()).contains("but the flight now gives");
  }

  @Test
  void aFlightWhoseNoiseASearchChoseIsFlownAgain() throws IOException {
    gcas("falsify shallow --no-report --budget=140 --set=duration=1s --set=turbulence=light");
    String[] row = Files.readAllLines(out.resolve("simulations.csv")).get(100).split(",", -1);
    assertThat(row).contains("lanes", "chosen");
    JsonNode flight = again("rerun", out, 100).json();
    assertThat(flight.get("repeats_row").asBoolean()).isTrue();
    assertThat(flight.get("min_alt_ft").asDouble())
        .isCloseTo(Double.parseDouble(row[3]), within(0.01));
  }

  private Gcas again(Object... words) {
    Stream<Object> options = Stream.of("--json", "--no-report", "--out", inputs);
    return Gcas.run(Stream.concat(Stream.of(words), options).toArray());
  }

  @Test
  void repeatedSearchesDoNotDependOnTheThreads() {
    String search = "falsify arch-comp --repeat 3 --no-report --threads ";
    assertThat(gcas(search + 3).json()).isEqualTo(gcas(search + 1).json());
  }

  @Test
  void aSafeScenarioTakesTheBudgetAndLeavesNoCounterexample() {
    Gcas search =
        gcas("falsify | arch-comp | --budget=12 | --no-report | --set=initial.alt=3000 ft");
    assertThat(search.status()).isZero();
    assertThat(search.json().get("falsified").asBoolean()).isFalse();
    assertThat(search.json().get("simulations").asInt()).isEqualTo(12);
    assertThat(out.resolve("closest.yaml")).exists();
    assertThat(out.resolve("counterexample.yaml")).doesNotExist();
  }

  @Test
  void turbulenceAloneIsSearchedInLanesWhateverTheThreads() {
    String line =
        "falsify shallow --no-report --budget=140 --set=duration=1s --set=turbulence=light --threads=";
    JsonNode summary = gcas(line + 1).json();
    assertThat(summary.get("simulations").asInt()).isBetween(139, 140);
    assertThat(gcas(line + 3).json()).isEqualTo(summary);
  }

  @Test
  void gustsAreMadeWorseAndTheFindIsConfirmedAndKeepsThem() {
    JsonNode search =
        gcas("falsify shallow --no-report --set=duration=1s --set=turbulence=light"
                + " --set=require=always(wind_up<15)")
            .json();
    assertThat(search.get("falsified").asBoolean()).isTrue();
    // A first flight, whole levels of 64, and the confirmation.
    assertThat(search.get("simulations").asInt() % 64).isEqualTo(2);
    Gcas again = gcas("run | " + out.resolve("counterexample.yaml") + " | --no-report");
    assertThat(again.json().get("robustness")).isEqualTo(search.get("robustness"));
  }

  /** The flight climbs, so it fails just when it starts five deviations low: Φ(-5) = 2.8665e-7. */
  @Test
  void aRareFailureIsMeasuredWhateverTheThreads() {
    String line =
        "estimate | rare | --budget=4000 | --set=duration=0.1 s | --set=initial.theta=20 deg"
            + " | --set=require=always(alt > 2000) | --threads=";
    Gcas estimate = gcas(line + 1);
    assertThat(estimate.status()).isEqualTo(1);
    JsonNode summary = estimate.json();
    assertThat(summary.get("simulations").asInt()).isEqualTo(4000);
    assertThat(summary.get("probability").asDouble()).isCloseTo(2.8665e-7, withinPercentage(15));
    assertThat(gcas(line + "3 | --no-report").json()).isEqualTo(summary);
    assertThat(gcas("run | " + out.resolve("likeliest.yaml") + " | --no-report").status()).isOne();
  }

  /** The truth is Q(4.75) + (Q(1.85) - Q(2.15))³. Beta's margin in radians is always the lesser. */
  @Test
  void theUnitsOfOnePartDoNotHideAnother() {
    String pocket = "not (abs(pn - 200) < 15 and abs(pe - 200) < 15 and abs(alt - 3400) < 30)";
    String line =
        "estimate | rare | --budget=20000 | --no-report | --set=duration=0.1 s | --set=initial.theta=0"
            + " | --set=vary.initial.pn={normal: [0 ft, 100 ft]}"
            + " | --set=vary.initial.pe={normal: [0 ft, 100 ft]}"
            + " | --set=vary.initial.beta={normal: [0 deg, 1 deg]} | --set=require=";
    JsonNode summary = gcas(line + "beta < 4.75 deg and " + pocket).json();
    assertThat(summary.get("probability").asDouble()).isCloseTo(5.411e-6, withinPercentage(6));
    assertThat(summary.at("/causes/0/cause").asText()).contains("pn - 200");
    assertThat(gcas(line + "3000 * beta < 3000 * 4.75 deg and " + pocket).json().get("interval"))
        .isEqualTo(summary.get("interval"));
    String least =
        "min(0.0829031 - beta, max(max(abs(pn - 200), abs(pe - 200)), abs(alt - 3400) / 2) - 15) > 0";
    assertThat(gcas(line + least).json().get("probability").asDouble())
        .isCloseTo(5.411e-6, withinPercentage(6));
  }

  /** A plain batch of 100,000 gave 2.9e-4. A stall lies 6 deviations away in the settings. */
  @Test
  void aFailureFromGustsIsMeasuredAndRunReproducesIt() {
    JsonNode summary =
        gcas("estimate | "
                + write(
                    """
            duration: 4 s
            initial: {alpha: 2.1215 deg, pow: 9, theta: -20 deg, alt: 4000 ft}
            autopilot: {type: gcas, start: roll}
            turbulence: severe
            vary:
              initial.vt: {normal: [600 ft/s, 20 ft/s]}
              initial.phi: {normal: [0 deg, 20 deg]}
            require: always(nz < 6.39)
            """)
                + " | --seed=1 | --budget=20000")
            .json();
    assertThat(summary.at("/interval/0").asDouble()).isBetween(5e-5, 2.9e-4);
    assertThat(summary.at("/interval/1").asDouble()).isBetween(2.9e-4, 1e-3);
    assertThat(out.resolve("likeliest.yaml")).content().contains("gust_w");
    assertThat(out.resolve("flight.html")).exists();
    Gcas again = gcas("run | " + out.resolve("likeliest.yaml") + " | --no-report");
    assertThat(again.json().get("verdict").asText()).isEqualTo("failed");
  }

  @Test
  void aFindSaysHowItFailsAndItsRobustnessIsNeverPositive() {
    JsonNode ground =
        gcas("falsify | arch-comp | --no-report | --set=require=(alt > 2500 ft) -> always(alt > 100 ft)")
            .json();
    assertThat(ground.get("failed").toString()).isEqualTo("[\"ground contact\"]");
    assertThat(ground.get("robustness").asDouble()).isNotPositive();

    JsonNode wingman =
        gcas("falsify | "
                + write(
                    """
            duration: 5 s
            initial: {trim: level, vt: 550 ft/s, alt: 5000 ft}
            traffic:
              wingman:
                initial: {vt: 540 ft/s, theta: -72 deg, pe: 2000 ft, pow: 9}
            vary:
              traffic.wingman.initial.alt: {uniform: [1000 ft, 3000 ft]}
            """))
            .json();
    assertThat(wingman.get("failed").toString()).isEqualTo("[\"ground contact of wingman\"]");
  }

  @Test
  void undecidedFlightsAreNoFindsAndNoPasses() {
    for (String command : new String[] {"falsify", "estimate"}) {
      Gcas search =
          gcas(
              command
                  + " | rare | --budget=20 | --set=duration=0.1 s | --set=require=eventually[0,5](alt < 0)");
      assertThat(search.status()).isOne();
      assertThat(search.json().get("undecided").asInt()).isEqualTo(20);
      assertThat(search.json().path("falsified").asBoolean()).isFalse();
      assertThat(search.json().path("probability").asDouble()).isZero();
    }
  }

  @Test
  void aBatchRanksItsInputsWhateverTheScaleOfARequirement() {
    String line =
        "batch | rare | --runs=400 | --no-report | --set=duration=0.1 s | --set=require=[alt > 2800, ";
    JsonNode influence = gcas(line + "phi < 3]").json().get("influence");
    assertThat(influence.at("/0/setting").asText()).isEqualTo("initial.alt");
    assertThat(gcas(line + "3000 * phi < 9000]").json().get("influence")).isEqualTo(influence);
  }

  private Path write(String scenario) {
    Path file = inputs.resolve("scenario.yaml");
    AtomicFile.write(file, scenario);
    return file;
  }

  @Test
  void anEnvelopeLeavesStallsWithoutANumber() throws IOException {
    Gcas envelope =
        gcas("envelope | rare | --x=initial.vt=300 ft/s..600 ft/s | --y=initial.theta | --grid=2");
    assertThat(envelope.status()).as(envelope.err()).isZero();
    assertThat(Files.readAllLines(out.resolve("envelope.csv")))
        .hasSize(5)
        .startsWith("vt_ft_s,theta_rad,alt_ft,status")
        .anyMatch(row -> row.matches("300,[-.\\d]+,,left_envelope"))
        .anyMatch(row -> row.matches("600,[-.\\d]+,\\d+,recovers"));
  }

  @Test
  void badRequestsAreRefused() {
    gcas("falsify dive").assertRefused("nothing varies");
    gcas("falsify rare --repeat 0").assertRefused("repeat");
    gcas("estimate rare --budget 0").assertRefused("budget");
    gcas("estimate | rare | --set=vary.initial.pow={normal: [9, 5]}")
        .assertRefused("initial.pow", "truncated_normal");
    gcas("envelope dive").assertRefused("--x");
    gcas("envelope rare --grid 1").assertRefused("points");
    gcas("envelope rare --tolerance 0").assertRefused("tolerance");
    gcas("envelope rare --x initial.alt --y initial.phi").assertRefused("two different");
    gcas("envelope rare --x initial.vt --y initial.phi").assertRefused("initial.vt", "ends");
  }
}
