package gcas.scenarios.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.io.BadInputException;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.Timing;
import gcas.scenarios.stl.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogsTest {
  @TempDir Path folder;

  private static LogReader open(String text) {
    return LogReader.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "a.csv");
  }

  private static List<Verdict> check(String text, String formula) {
    return LogCheck.check(open(text), List.of(formula));
  }

  @Test
  void readsByNameInAnyOrderAndUnit() {
    LogReader log = open(",Phi (deg),note,alt_m,Time_ms,Temp C,range_m\n0,90,hi,304.8,500,21,7\n");
    assertThat(log.columns())
        .map(LogColumn::heading)
        .containsExactly("phi_rad", "alt_ft", "Temp_C", "range_m");
    assertThat(log.next()).isTrue();
    assertThat(log.seconds()).isEqualTo(0.5);
    assertThat(log.value(log.indexOf("phi"))).isEqualTo(Math.PI / 2);
    assertThat(log.value(log.indexOf("alt"))).isCloseTo(1000, within(1e-9));
    assertThat(log.value(log.indexOf("range_m"))).isEqualTo(7);
    assertThat(log.next()).isFalse();
  }

  @Test
  void aStreamPassesOnEmptyCellsRepeatedTimesAndCutRows() {
    LogReader log = open("t_s,alt_ft,x\n0,,1\n0,5,oops\n9,5");
    log.next();
    assertThat(log.value(0)).isNaN();
    log.next();
    assertThat(log.seconds()).isZero();
    assertThat(log.value(1)).isNaN();
    assertThat(log.next()).isTrue();
    assertThat(log.value(0)).isNaN();
  }

  @Test
  void aLogIsWrittenBackAsItWasRead() throws IOException {
    String text =
        "t_s,mode,phi_rad,elevator_deg,x\n0,roll,0.1,-1,\n0.03333333333333333,pull,1.0E-9,2,3\n";
    FlightLog.read(Files.writeString(folder.resolve("in.csv"), text))
        .write(folder.resolve("out.csv"));
    assertThat(folder.resolve("out.csv")).hasContent(text);
  }

  @Test
  void formulasUseBareNamesInOurUnits() {
    String log = "t_s,Mode,alt_m,alt_ft,vt_kt\n0,PULL,30.48,100,\n1,glide,3.048,10,\n";
    assertThat(check(log, "always(alt > 4)").get(0).robustness()).isCloseTo(6, within(1e-9));
    assertThat(check(log, "always(mode == pull -> alt > 50)").get(0).robustness())
        .isCloseTo(50, within(1e-9));
    assertThat(check(log, "eventually(mode == glide)").get(0).holds()).isTrue();
    assertThat(check(log, "eventually(mode == roll)").get(0).holds()).isFalse();
    assertThatThrownBy(() -> check(log, "always(mode == pul -> alt > 50)"))
        .hasMessageContaining("'pull'");
  }

  @Test
  void refusalsNameTheLineAndTheCause() {
    assertRefused(
        "t_s,Alt\n0,1\n", "a.csv:1: the unit of column 'Alt' is not clear; name it alt_ft or");
    assertRefused("t_s,alt_deg\n0,1\n", "a.csv:1: the unit of column 'alt_deg' is not clear");
    assertRefused("t_s,alt_ft\ns,m\n0,1\n", "a.csv:1: column 'alt_ft (m)' has two units");
    assertThatThrownBy(() -> check("t_s,mode,alt_ft\n0,,1\n", "always(mode == roll -> alt > 5)"))
        .hasMessageStartingWith("a.csv:2: 'mode' is empty");
    assertRefused("t_s,x\n0,1\n", "a.csv:1: no column holds alt; add one named alt_ft or alt_m");
    assertRefused("t,alt_ft\n0,1\n", "a.csv:1: no column gives the time with its unit");
    assertRefused("t_s,alt_ft,ALT_FT\n0,1,2\n", "a.csv:1: two columns hold 'alt'");
    assertRefused("t_s,alt_ft\n", "a.csv:1: the log has a header but no rows");
    assertRefused("t_s,alt_ft\n1,1\n0,1\n", "a.csv:3: time goes back from 1 s to 0 s");
    assertRefused("t_s,alt_ft\n0,1\n1,\n", "a.csv:3: 'alt' has no number here");
    assertRefused("t_s,alt_ft\n0,1\n1\n", "a.csv:3: the row has 1 cell, but the header");
    assertRefused("t_s,alt_ft\n0,1\nNaN,1\n", "a.csv:3: the row has no time; fill");
    assertThatThrownBy(() -> check("t_s,x\n0,(1.5)\n", "always(x > 0)"))
        .hasMessageStartingWith("a.csv:2: '(1.5)' in column 'x' is not a number");
  }

  private static void assertRefused(String text, String message) {
    assertThatThrownBy(() -> check(text, "always(alt > 0)"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void predictionsHaveAColumnForEachState() {
    Prediction row =
        new Prediction(
            0.5,
            new double[] {10},
            new double[] {9},
            new double[] {11},
            new double[] {12},
            7,
            Optional.of(new Alarm(0.5, List.of("vt"), "command")),
            Optional.empty(),
            Timing.STEADY);
    Path file = folder.resolve("predictions.csv");
    PredictionsWriter.write(file, List.of(Signals.named("vt").orElseThrow()), List.of(row));
    assertThat(file)
        .hasContent(
            """
            t_s,vt_ft_s,prior_vt_ft_s,score,alarm,vt_ft_s_low,vt_ft_s_high,alarm_states,alarm_cause
            0.5,10,12,7,1,9,11,vt,command
            """);
  }
}
