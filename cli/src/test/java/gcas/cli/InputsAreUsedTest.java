package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.scenarios.Scenario;
import gcas.scenarios.ShippedScenarios;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user gives a campaign is used, refused or listed, and a row flies again as it flew. */
class InputsAreUsedTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Gcas into(String out, Object... args) {
    return Gcas.run(
        Stream.concat(
                Stream.of(args), Stream.of("--out", folder.resolve(out), "--no-report", "--json"))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "agl_ft",
        "h_ft",
        "dive_angle_deg",
        "AGL (m)",
        "agl_yd",
        "aglFt",
        "agl.ft",
        "h_ft_agl",
        "Fuel [kg]",
        "thrust_N",
        "OAT °C",
        "sink_ft_s",
        "wind in knots"
      })
  void aQuantityThatIsNoSettingIsRefused(String heading) throws IOException {
    Path cases = write("cases.csv", heading + ",phi_deg\n300,45\n500,45\n");
    into("out", "batch", "dive", "--cases", cases).assertRefused("cases.csv:1", heading, "note_");
    into("out", "compare", "dive", "--with", "initial.vt=500ft/s", "--cases", cases)
        .assertRefused("cases.csv:1", heading);
  }

  @Test
  void eachSideOfAComparisonIsFlownAgainAsItWas(@TempDir Path out) {
    Gcas.run(
        "compare",
        "speed",
        "--with",
        "initial.alt=9000ft",
        "--with",
        "autopilot.pull_nz=4",
        "--runs",
        3,
        "--seed",
        5,
        "--no-report",
        "--out",
        out);
    for (String side : List.of("a", "b")) {
      var again = Gcas.run("rerun", out.resolve(side), 2, "--no-report", "--json").json();
      assertThat(again.get("repeats_row").asBoolean()).isTrue();
      assertThat(again.get("min_alt_ft").asDouble() > 6000).isEqualTo(side.equals("b"));
    }
  }

  @Test
  void otherColumnsAreListed() throws IOException {
    Path cases = write("cases.csv", "id,phi_deg,note_agl_ft,min_alt_ft,run_in_set\nA,45,300,1,2\n");
    assertThat(into("out", "batch", "dive", "--cases", cases).json().get("unused_columns"))
        .map(JsonNode::asText)
        .containsExactly("id", "min_alt_ft", "run_in_set");
    into("out", "batch", "dive", "--cases", cases, "--set", "initial.phi=10deg")
        .assertRefused("initial.phi", "--set would do nothing");
  }

  @Test
  void anyScenariosResultsAreKnownAsResults() throws IOException {
    Set<String> results = new TreeSet<>();
    for (String name : ShippedScenarios.names()) {
      Scenario scenario = Scenario.load(name).with(List.of("monitor=true"));
      scenario.figures().forEach(figure -> results.add(figure.column()));
    }
    into("first", "batch", "speed", "--runs", 1);
    List<String> runs = Files.readAllLines(folder.resolve("first/runs.csv"));
    results.removeAll(List.of(runs.get(0).split(",", -1)));
    Path cases =
        write(
            "cases.csv",
            runs.get(0)
                + ","
                + String.join(",", results)
                + "\n"
                + runs.get(1)
                + ",1".repeat(results.size()));
    assertThat(into("out", "batch", "speed", "--cases", cases).json().get("unused_columns"))
        .map(JsonNode::asText)
        .containsAll(results);
  }

  @Test
  void aSurrogateRefusesAQuantityThatItsRunsLack() throws IOException {
    StringBuilder rows = new StringBuilder("x_ft,y_ft\n");
    IntStream.range(0, 40).forEach(i -> rows.append(i + "," + (i * i) + "\n"));
    Path runs = write("runs.csv", rows.toString());
    into(
            "out",
            "surrogate",
            runs,
            "--target",
            "y",
            "--predict",
            write("a.csv", "x_ft,vt_kt\n1,2\n"))
        .assertRefused("a.csv:1", "vt_kt");
    Gcas listed =
        into(
            "out",
            "surrogate",
            runs,
            "--target",
            "y",
            "--predict",
            write("b.csv", "x_ft,id\n1,2\n"));
    assertThat(listed.json().get("unused_columns")).map(JsonNode::asText).containsExactly("id");
  }

  private Path scriptedBatch() throws IOException {
    write("pilot.csv", "t_s,nz_g\n0,0\n1,1\n");
    Path scenario =
        write(
            "scripted.yaml",
            """
            duration: 3 s
            initial: {vt: 540 ft/s, alt: 5000 ft}
            autopilot: {type: script, file: pilot.csv}
            """);
    Path cases = write("cases.csv", "theta_deg\n-10\n-20\n");
    assertThat(into("batch", "batch", scenario, "--cases", cases).err()).isEmpty();
    return folder.resolve("batch");
  }

  @Test
  void aScriptRefusesAQuantityThatIsNoCommand() throws IOException {
    scriptedBatch();
    write("pilot.csv", "t_s,nz_g,stick_force_lb\n0,0,3\n");
    into("out", "run", folder.resolve("scripted.yaml"))
        .assertRefused("pilot.csv:1", "stick_force_lb");
  }

  @Test
  void rerunRefusesAFileThatHasChanged() throws IOException {
    Path batch = scriptedBatch();
    assertThat(into("out", "rerun", batch, 1).json().get("repeats_row").asBoolean()).isTrue();

    write("cases.csv", "theta_deg\n-10\n-50\n");
    JsonNode stored = into("out", "rerun", batch, 1).json();
    assertThat(stored.get("repeats_row").asBoolean()).isTrue();
    assertThat(stored.get("differs_from_batch").toString()).contains("cases.csv has changed");

    write("pilot.csv", "t_s,nz_g\n0,0\n1,3\n");
    into("out", "rerun", batch, 1).assertRefused("pilot.csv has changed", "--anyway");
    assertThat(into("out", "rerun", batch, 1, "--anyway").json().get("repeats_row").asBoolean())
        .isFalse();
  }

  @Test
  void rerunRefusesARowOrScenarioThatWasEdited() throws IOException {
    Path batch = scriptedBatch();
    write(
        "batch/runs.csv", Files.readString(batch.resolve("runs.csv")).replace("1,-20,", "1,-21,"));
    into("out", "rerun", batch, 1).assertRefused("runs.csv:3", "min_alt_ft");
    Path saved = batch.resolve("runs.scenario.yaml");
    Files.writeString(saved, Files.readString(saved).replace("5000", "5100"));
    into("out", "rerun", batch, 0).assertRefused("runs.csv:2", "min_alt_ft");
  }

  @Test
  void aBatchWithoutChecksumsIsCheckedByItsRowAndTheDatesOfItsFiles() throws IOException {
    Path batch = scriptedBatch();
    Files.delete(batch.resolve("runs.inputs.csv"));
    assertThat(into("out", "rerun", batch, 1).json().get("repeats_row").asBoolean()).isTrue();
    Path script = write("pilot.csv", "t_s,nz_g\n0,0\n1,3\n");
    into("out", "rerun", batch, 1).assertRefused("pilot.csv is newer");
    Files.setLastModifiedTime(script, FileTime.fromMillis(0));
    assertThat(into("out", "rerun", batch, 1).json().get("differs_from_batch").toString())
        .contains("another build");
  }
}
