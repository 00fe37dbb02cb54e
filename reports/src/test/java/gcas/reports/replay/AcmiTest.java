package gcas.reports.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.scenarios.ScenarioRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against Tacview's "Technical Reference: ACMI flight recordings 2.2". */
class AcmiTest {
  /** A frame's time, or an object's number and its properties, with commas in text escaped. */
  private static final String LINE = "#\\d+(\\.\\d+)?|[0-9a-f]+(,\\w+=([^,\\\\]|\\\\,)*)+";

  @TempDir Path folder;

  @Test
  void aDiveHasEveryRowInMetresAndDegreesAndItsEvents() throws IOException {
    List<String> lines = export(Runs.DIVE);
    assertThat(lines).filteredOn(line -> line.startsWith("1,T=")).hasSize(451);
    // 4,040 ft and 540 ft/s, banked 45 deg to the right, 72 deg nose down, heading north-west.
    assertThat(lines.get(lines.indexOf("#0") + 1))
        .startsWith("1,T=0|0|1231.39|45|-72|315|0|0|315,TAS=164.59,")
        .contains("Type=Air+FixedWing", "Label=waiting");
    assertThat(lines.get(lines.indexOf("#2") + 2)).isEqualTo("0,Event=Message|1|Switch to roll");
    assertThat(lines.get(lines.indexOf("#2.0333") + 2)).startsWith("0,Event=Bookmark|1|Alarm");
    assertThat(lines).filteredOn(line -> line.startsWith("0,Event=")).hasSize(6);
  }

  /** At 45 deg on WGS 84, a degree is 111,132 m of latitude and 78,847 m of longitude. */
  @Test
  void realTerrainGivesThePlaceOnTheGlobe() throws IOException {
    List<String> lines = export(Runs.offTheMap(folder));
    assertThat(lines)
        .contains(
            "0,ReferenceLongitude=-120",
            "0,ReferenceLatitude=45",
            "0,ReferenceTime=2020-03-20T20:00:00Z");
    String line = lines.get(lines.indexOf("#5") + 1);
    double[] transform =
        Stream.of(line.substring(4, line.indexOf(",TAS")).split("\\|"))
            .mapToDouble(Double::parseDouble)
            .toArray();
    assertThat(transform[0] * 78_847).isCloseTo(5 * 540 * 0.3048, within(0.5));
    assertThat(transform[1] * 111_132).isCloseTo(304.8, within(0.1));
    assertThat(line).contains("VerticalGForce=1,");
    assertThat(lines.get(lines.size() - 1))
        .startsWith("0,Event=Bookmark|1|Undecided: met unknown ground");
  }

  @Test
  void trafficAndWaypointsAreObjectsAndACrashDestroysOne() throws IOException {
    List<String> lines = export(Runs.shipped("head-on", "duration=1 s"));
    assertThat(lines).filteredOn(line -> line.startsWith("2,T=")).hasSize(31);
    assertThat(lines).filteredOn(line -> line.contains("Navaid+Static+Waypoint")).hasSize(2);
    assertThat(export(Runs.shipped("dive", "initial.alt=500 ft"))).endsWith("0,Event=Destroyed|1|");
  }

  @Test
  void aScenariosNameStaysText() throws IOException {
    assertThat(export(Runs.withHostileName(folder)))
        .contains("0,Title=</script><script>alert(1)</script><!--\\, a¦b ∖\\, \"c\" #9 ∖");
  }

  @Property(seed = "1", tries = 300)
  void noTextEndsItsField(@ForAll @Chars({'a', ',', '\\', '|', '\n', '\r', '=', '#'}) String text) {
    assertThat(Acmi.text(text)).matches("([^,|\\\\\\r\\n]|\\\\,)*");
  }

  private List<String> export(ScenarioRun run) throws IOException {
    Acmi.write(run, folder.resolve("flight.acmi"));
    List<String> lines = Files.readAllLines(folder.resolve("flight.acmi"));
    assertThat(lines).startsWith("FileType=text/acmi/tacview", "FileVersion=2.2");
    assertThat(lines.subList(2, lines.size())).allMatch(line -> line.matches(LINE));
    assertThat(
            lines.stream().filter(l -> l.startsWith("#")).map(l -> Double.valueOf(l.substring(1))))
        .isSorted()
        .doesNotHaveDuplicates();
    return lines;
  }
}
