package gcas.campaigns.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.io.BadInputException;
import gcas.scenarios.Judgement;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.stl.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
  private static final Scenario SPEED =
      Scenario.load("speed").with(List.of("duration=6 s", "require=always(alt > 1500)"));

  @TempDir Path folder;

  private static Batch batch(Scenario scenario, int runs, int threads) {
    return new Batch(
        scenario, Cases.sampled(scenario, Sampling.RANDOM, runs, scenario.seed()), threads);
  }

  private Findings write(Batch batch, String checkpoints) {
    return batch.write(folder.resolve("runs.csv"), folder.resolve(checkpoints), done -> {});
  }

  private String rows() throws IOException {
    return Files.readString(folder.resolve("runs.csv"));
  }

  @Test
  void rowsDoNotDependOnTheThreadsOrOnHowManyFollow() throws IOException {
    write(batch(SPEED, 600, 1), "a");
    String single = rows();
    write(batch(SPEED, 600, 5), "b");
    assertThat(rows()).isEqualTo(single).hasLineCount(601);
    write(batch(SPEED, 7, 2), "c");
    assertThat(single).startsWith(rows());
  }

  @Test
  void aVerdictOnAKnifeEdgeIsThatOfTheSingleFlight() {
    Scenario dive = Scenario.load("dive").with(List.of("monitor=false"));
    double lowest = ScenarioRun.of(dive).flight().minAltFt();
    for (double offset : new double[] {-1e-7, 1e-7}) {
      Scenario edge = dive.with(List.of("require=always(alt > " + (lowest + offset) + ")"));
      assertThat(batch(edge, 1, 1).fly(result -> {}).violations()).isEqualTo(offset > 0 ? 1 : 0);
    }
  }

  /** Leaves the journal as a kill would: a mark after some rows, then a torn row and mark. */
  private void interrupt(String checkpoints, int rowsKept) throws IOException {
    Path journal = journalIn(checkpoints);
    List<String> lines = Files.readAllLines(journal);
    String kept = String.join("\n", lines.subList(0, rowsKept + 1)) + "\n";
    Files.writeString(journal, kept + "17,53\0\0");
    Files.writeString(marksOf(journal), mark(kept.length(), kept) + "\n9999");
  }

  private static Path marksOf(Path journal) {
    return Path.of(journal.toString().replace(".csv", ".marks"));
  }

  private static String mark(int end, String sinceLast) {
    CRC32C checksum = new CRC32C();
    checksum.update(sinceLast.getBytes(StandardCharsets.UTF_8));
    return end + " " + checksum.getValue();
  }

  private Path journalIn(String checkpoints) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve(checkpoints))) {
      return files.filter(file -> file.toString().endsWith(".csv")).findFirst().orElseThrow();
    }
  }

  @Test
  void resumesToTheSameRowsAndFindings() throws IOException {
    Batch batch = batch(SPEED, 200, 2);
    Findings whole = write(batch, "journal");
    String expected = rows();
    for (int kept : new int[] {0, 1, 77, 200}) {
      interrupt("journal", kept);
      Findings resumed = write(batch, "journal");
      assertThat(rows()).isEqualTo(expected);
      assertThat(resumed.recalled()).isEqualTo(kept);
      assertThat(resumed)
          .usingRecursiveComparison()
          .ignoringFields("batch", "recalled")
          .isEqualTo(whole);
    }
  }

  /** After a power cut, the marks may be ahead of the rows, and either may be cut off anywhere. */
  @Test
  void aJournalKeepsTheRowsUpToTheLastMarkThatHolds() throws IOException {
    String marks = mark(2, "a\n") + "\n" + mark(4, "b\n") + "\n" + mark(6, "c\n") + "\n";
    for (String rows : List.of("a\nb\nc\nd", "a\nb\nc", "a\n\0\0c\n", "")) {
      int intact = Arrays.mismatch(rows.toCharArray(), "a\nb\nc\n!".toCharArray()) / 2;
      for (int cut = 0; cut <= marks.length(); cut++) {
        String left = marks.substring(0, cut);
        Files.writeString(marksOf(Files.writeString(folder.resolve("j.csv"), rows)), left);
        try (Journal journal = new Journal(folder, "j")) {
          journal.add("z\n".getBytes(StandardCharsets.UTF_8));
          journal.publish(folder.resolve("runs.csv"));
        }
        int kept = (int) Math.min(intact, left.chars().filter(c -> c == '\n').count());
        assertThat(rows()).isEqualTo(rows.substring(0, 2 * kept) + "z\n");
        try (Journal again = new Journal(folder, "j")) {
          assertThat(again.rows).hasContent(rows());
        }
      }
    }
  }

  private Findings writeInSlices(Batch batch, String checkpoints, int size) {
    SlicedBatch.Remote here =
        (slices, results) ->
            slices.forEachRemaining(slice -> results.accept(slice.fly(batch.scenario(), 1)));
    return new SlicedBatch(batch, size, here)
        .write(folder.resolve("runs.csv"), folder.resolve(checkpoints), done -> {});
  }

  @ParameterizedTest
  @EnumSource
  void slicesGiveTheSameRowsAndFindingsFromAnyRunOn(Sampling sampling) throws IOException {
    Batch batch = new Batch(SPEED, Cases.sampled(SPEED, sampling, 100, 3), 1);
    Findings whole = write(batch, "journal");
    String expected = rows();
    interrupt("journal", 5);
    Findings sliced = writeInSlices(batch, "journal", 7);
    assertThat(sliced.recalled()).isEqualTo(5);
    assertThat(rows()).isEqualTo(expected);
    assertThat(sliced)
        .usingRecursiveComparison()
        .ignoringFields("batch", "recalled")
        .isEqualTo(whole);
  }

  @Test
  void aLargeBatchHasTheSameSamplesAndWorstFlightsHoweverItIsSliced() {
    int runs = 100_000;
    Scenario monitored = SPEED.with(List.of("monitor=true"));
    Tally whole = new Tally(monitored, runs);
    Tally sliced = new Tally(monitored, runs);
    Random random = new Random(1);
    for (int first = 0; first < runs; first += 5_000) {
      Tally slice = new Tally(monitored, runs);
      for (int run = first; run < first + 5_000; run++) {
        // Whole margins tie, and figures of all sizes would round differently in another order.
        double[] figures = {random.nextInt(3), Math.exp(20 * random.nextGaussian())};
        double margin = random.nextInt(100) - 50;
        Judgement judged =
            new Judgement(margin > 0 ? Status.PASSED : Status.FAILED, "", margin, List.of());
        Result result =
            new Result(
                new Case(run, new double[0]), Outcome.COMPLETED, 0, 0, 0, 0, judged, figures);
        whole.add(result);
        slice.add(result);
      }
      assertThat(slice.subtotal().kept()).hasSizeLessThan(3_000);
      sliced.add(slice.subtotal());
    }
    Batch batch = batch(monitored, runs, 1);
    Findings expected = whole.findings(batch, 0);
    Findings found = sliced.findings(batch, 0);
    assertThat(found.sample()).hasSize(20_000).isEqualTo(expected.sample());
    assertThat(found.violating()).hasSize(2_000).isEqualTo(expected.violating());
    assertThat(found.worst()).isEqualTo(expected.worst());
    assertThat(found.totals()).isEqualTo(expected.totals());
  }

  @Test
  void aDamagedJournalOrAnotherBatchsIsNotUsed() throws IOException {
    write(batch(SPEED, 50, 1), "journal");
    String expected = rows();
    Files.writeString(journalIn("journal"), expected.replaceFirst("completed", "compIeted"));
    assertThat(write(batch(SPEED, 50, 1), "journal").recalled()).isZero();
    assertThat(rows()).isEqualTo(expected);
    for (String change : List.of("seed=1", "autopilot.pull_nz=4 g")) {
      assertThat(write(batch(SPEED.with(List.of(change)), 50, 1), "journal").recalled()).isZero();
    }
  }

  @Test
  void aFailureStopsEveryThreadAndNamesTheRun() {
    Scenario reckless = SPEED.with(List.of("vary.initial.vt={normal: [500 ft/s, 300 ft/s]}"));
    assertThatThrownBy(() -> write(batch(reckless, 100_000, 3), "journal"))
        .isInstanceOf(BadInputException.class)
        .hasMessageMatching("run \\d+: initial.vt must be .*");
    assertThat(folder.resolve("runs.csv")).doesNotExist();
  }

  @Test
  void findsTheInputsThatMatterAndTheWorstFlights() {
    Scenario withIdleInput = SPEED.with(List.of("vary.initial.psi={uniform: [0 deg, 90 deg]}"));
    List<Result> all = new ArrayList<>();
    Findings found = batch(withIdleInput, 1000, 2).fly(all::add);
    assertThat(found.violations()).isEqualTo(all.stream().filter(Result::violated).count());
    assertThat(found.worst().get(0).margin())
        .isEqualTo(all.stream().mapToDouble(Result::margin).min().orElseThrow());
    assertThat(found.influences().get(0).setting().path()).isEqualTo("initial.alt");
    assertThat(found.influences())
        .filteredOn(each -> each.setting().path().equals("initial.psi"))
        .singleElement()
        .satisfies(each -> assertThat(each.onRobustness()).isLessThan(0.02));
  }

  @ParameterizedTest
  @ValueSource(strings = {"nz < 50", "1e6 * nz < 5e7"})
  void theRankingDoesNotDependOnTheScaleOfAPart(String neverBroken) {
    Scenario both = SPEED.with(List.of("require=always(alt > 500 ft and " + neverBroken + ")"));
    Findings found = new Batch(both, Cases.sampled(both, Sampling.RANDOM, 400, 0), 1).fly(r -> {});
    assertThat(found.influences().get(0).setting().path()).isEqualTo("initial.alt");
    assertThat(found.influences().get(0).onRobustness()).isGreaterThan(0.6);
  }

  @Test
  void aCaseFileKeepsItsNotesAsTextAndItsNumbersExact() throws IOException {
    Path cases = folder.resolve("cases.csv");
    Files.writeString(cases, "Outcome;Alt_m;Label;Theta_deg;share\nhoped;914,4;=1+1;-30;0,5\n");
    Findings found = write(new Batch(SPEED, Cases.read(SPEED, cases, 0), 1), "journal");
    assertThat(rows())
        .startsWith("run,Alt_m,Theta_deg,vt_ft_s,phi_rad,case_Outcome,Label,share,outcome,")
        .contains("\n0,914.4,-30,", ",hoped,'=1+1,0.5,completed,");
    assertThat(Arrays.copyOf(found.worst().get(0).flown().values(), 2))
        .containsExactly(new double[] {3000, -Math.PI / 6}, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(s)", "(m/s)"})
  void aColumnWhoseUnitsDisagreeIsNotTakenForANote(String unit) throws IOException {
    Path cases =
        Files.writeString(
            folder.resolve("cases.csv"), "vt_ft_s,alt_ft\n" + unit + ",(ft)\n500,3000\n");
    assertThatThrownBy(() -> Cases.read(SPEED, cases, 0)).hasMessageContaining("vt_ft_s");
  }

  @Test
  void comparingCountsTheVerdictsThatChange() throws IOException {
    Batch first = batch(SPEED, 300, 2);
    Path changed = folder.resolve("changed.csv");
    Comparison found =
        Comparison.of(
            first,
            SPEED,
            List.of("initial.alt=3000 ft"),
            folder.resolve("pairs.csv"),
            changed,
            done -> {});
    Scenario level = SPEED.with(List.of("initial.alt=3000 ft"));
    assertThat(found.violationsA()).isEqualTo(first.fly(result -> {}).violations());
    assertThat(found.violationsB()).isEqualTo(batch(level, 300, 2).fly(result -> {}).violations());
    assertThat(List.of(found.fixed(), found.broken())).allMatch(count -> count > 0);
    assertThat(Files.readAllLines(changed)).hasSize((int) (1 + found.fixed() + found.broken()));
  }

  @Test
  void mcNemarsTestIsTheBinomialTail() {
    Comparison oneToNine =
        new Comparison(
            batch(SPEED, 10, 1),
            SPEED,
            1,
            9,
            0,
            new VerdictCounts(0),
            new VerdictCounts(0),
            0,
            List.of(),
            List.of());
    assertThat(oneToNine.pValue()).isCloseTo(2 * 11 / 1024.0, within(1e-12));
  }
}
