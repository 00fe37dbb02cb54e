package gcas.scenarios.vary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcas.io.CsvInput;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingColumnTest {
  private static final List<Setting> SETTINGS = Scenario.load("damaged").settings();

  private static CsvInput open(String text) {
    return CsvInput.open(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "a.csv");
  }

  @Test
  void findsSettingsInAnyUnitAndLeavesNotesAlone() {
    CsvInput csv =
        open(
            "run,Phi (deg),xcg,faults[0].at_ms,expected_min_alt_ft,row,outcome\n1,180,0.3,500,1,1,x\n");
    List<SettingColumn> columns = SettingColumn.find(csv, SETTINGS);
    csv.next();
    assertThat(columns)
        .map(column -> SettingColumn.heading(column.setting()))
        .containsExactly("phi_rad", "xcg", "faults.0.at_s");
    assertThat(columns).map(column -> column.read(csv)).containsExactly(Math.PI, 0.3, 0.5);
  }

  @Test
  void everyHeadingThatWeWriteIsReadBack() {
    CsvInput csv = open(String.join(",", SETTINGS.stream().map(SettingColumn::heading).toList()));
    assertThat(SettingColumn.find(csv, SETTINGS)).map(SettingColumn::setting).isEqualTo(SETTINGS);
  }

  @ParameterizedTest
  @CsvSource({
    "phi, phi_rad or phi_deg",
    "thetta_deg, theta_rad or theta_deg",
    "altitude_ft, alt_ft or alt_m",
    "alt_yd, alt_ft or alt_m",
    "autopilot.pul_nz, autopilot.pull_nz_g"
  })
  void refusesAColumnThatLooksMeantForASetting(String heading, String names) {
    assertThatThrownBy(() -> SettingColumn.find(open(heading + "\n1\n"), SETTINGS))
        .hasMessageStartingWith("a.csv:1: ")
        .hasMessageContaining("name it " + names);
  }

  @Test
  void aValueOutOfRangeNamesItsLine() {
    CsvInput csv = open("vt_kt\n-1\n");
    SettingColumn vt = SettingColumn.find(csv, SETTINGS).get(0);
    csv.next();
    assertThatThrownBy(() -> vt.read(csv))
        .hasMessageStartingWith("a.csv:2: initial.vt must be above 0");
  }
}
