package gcas.scenarios.formats;

import static java.lang.Math.toRadians;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The samples are ours, written to each format's description. */
class LogFormatsTest {
  static final double FEET = 1 / 0.3048;

  static final String GARMIN =
      """
      #airframe_info, log_version="1.00", airframe_name="Cessna 172S", mode=NORMAL,
      #yyy-mm-dd, hh:mm:ss, hh:mm, ident, degrees, degrees, ft Baro, ft msl, kt, kt, deg, deg, G, deg, deg, ft wgs, kt, deg, enum
        Lcl Date, Lcl Time, UTCOfst, AtvWpt, Latitude, Longitude, AltB, AltMSL, IAS, GndSpd, Pitch, Roll, NormAc, HDG, TRK, AltGPS, TAS, MagVar, GPSfix
                ,         ,        ,       ,      ,      ,      ,       , 0.00,    ,    ,    ,     ,     ,     ,      ,    , -14.0, NoSoln
      2024-05-31, 23:59:58,  -04:00,       ,      ,      , 980.0,       , 0.00,    ,    ,    ,     ,     ,     ,      ,    , -14.0, NoSoln
      2024-05-31, 23:59:59,  -04:00,   KLEB, 44.00, -72.00, 980.0, 1000.0, 95.0, 110.0, 3.0, -20.0, 0.06, 104.0, 104.0, 910.0, 100, -14.0, 3D
      2024-06-01, 04:00:00,  +00:00,   KLEB, 44.01, -72.00, 990.0, 1010.0, 95.0, 110.0, 3.0, -20.0, 0.06, 104.0, 104.0, 920.0, 100, -14.0, 3D
      2024-06-01, 03:00:01,  +00:00,   KLEB, 44.01, -71.99, 990.0, 1020.0, 95.0, 110.0, 3.0, -20.0, 0.06, 104.0, 104.0, 930.0, 100, -14.0, 3D
      2024-06-01, 03:00:02,  +00:00,   KLEB, 44.0\0\0\0""";

  static final String TACVIEW =
      """
      \ufeffFileType=text/acmi/tacview
      FileVersion=2.2
      0,ReferenceLongitude=41
      0,ReferenceLatitude=42
      0,Briefing=Low\\, fast\\
      a1,T=9|9|9
      // A comment.
      #0.5
      A1,T=0.5|0.25|3048|||90|100|200|88,Type=Air+FixedWing,Name=F-16C,Pilot=Viper\\, 1,IAS=154.3333
      b2,T=1|1|500|0|0|0,Type=Air+Rotorcraft,Name=Mi-8
      c3,T=1|1|0,Type=Sea+Watercraft,Name=Perry
      #0.7
      a1,AOA=4,VerticalGForce=3
      #1.25
      a1,T=0.501||3000|30|-5||||
      a1,AOA=5
      #2
      -a1
      #3
      a1,T=2|2|100|0|0|0,Type=Air+FixedWing,Name=F-5E
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static FlightLog read(LogOpener logs, Path file, String... names) {
    try (LogReader reader = logs.open(file)) {
      return FlightLog.read(reader, List.of(names), false);
    }
  }

  private static LogOpener choosing(String aircraft) {
    return new LogOpener(Map.of(), Optional.of(aircraft), Optional.empty());
  }

  private static void assertColumn(FlightLog log, String name, double tolerance, double... values) {
    assertThat(log.column(name)).as(name).containsExactly(values, within(tolerance));
  }

  /** JSBSim 1.3.2 gives 35.180922588 deg for a geocentric 35 deg at 12,000 ft. */
  @Test
  void jsbsimsTwoStylesAgreeAndItsLatitudeIsGeocentric() throws IOException {
    Path groups =
        write(
            "groups.csv",
            """
            Time,P (deg/s),V_{Total} (ft/s),BodyAccel_Z,Altitude ASL (ft),Phi (deg),Latitude (deg),Latitude Geodetic (deg),Longitude (deg),fcs/x,fcs/x
            2.5,90,600,-64.348,12000,-30,35,35.180922588,-117,1,2
            """);
    Path properties =
        write(
            "properties.csv",
            "Time,@velocities/p-rad_sec,@velocities/vt-fps,@accelerations/Nz,@position/h-sl-meters,@attitude/roll-rad,@position/lat-gc-deg,@position/long-gc-deg\n"
                    .replace("@", "/fdm/jsbsim/")
                + "2.5,1.5707963268,600,2,3657.6,-0.5235987756,35,-117\n");
    LogOpener logs = new LogOpener();
    for (Path file : List.of(groups, properties)) {
      FlightLog log = read(logs, file, "p", "vt", "nz", "alt", "phi", "pn", "pe");
      assertThat(log.times()).containsExactly(2.5);
      assertColumn(log, "p", 1e-9, Math.PI / 2);
      assertColumn(log, "vt", 0, 600);
      assertColumn(log, "nz", 1e-9, 1);
      assertColumn(log, "alt", 1e-9, 12_000);
      assertColumn(log, "phi", 1e-9, toRadians(-30));
      assertColumn(log, "pn", 1, 0);
    }
    assertThat(logs.origin().orElseThrow().latDeg()).isCloseTo(35.180922588, within(1e-9));
    LogAccount account = logs.accounts().get(1);
    assertThat(account.derived()).containsOnlyKeys("nz", "lat", "pn", "pe");
    assertThat(logs.accounts().get(0).unused()).containsExactly("Latitude (deg)", "fcs/x", "fcs/x");
  }

  /** At 44 deg, a degree is 111,113 m of latitude and 80,206 m of longitude (WGS 84). */
  @Test
  void garminsRowsRunFromTheFirstFixUntilThePowerIsCut() throws IOException {
    LogOpener logs = new LogOpener();
    FlightLog log =
        read(logs, write("log.csv", GARMIN), "alt", "psi", "phi", "nz", "vt", "pn", "pe", "ve");
    assertThat(log.times()).containsExactly(1, 2, 3);
    assertColumn(log, "alt", 0, 1000, 1010, 1020);
    assertColumn(log, "pn", 0.1, 0, 1111.13 * FEET, 1111.13 * FEET);
    assertColumn(log, "pe", 0.1, 0, 0, 802.06 * FEET);
    assertThat(log.column("psi")[0]).isCloseTo(Math.PI / 2, within(1e-12));
    assertThat(log.column("phi")[0]).isCloseTo(toRadians(-20), within(1e-12));
    assertThat(log.column("nz")[0]).isEqualTo(0.06);
    assertThat(log.column("vt")[0]).isCloseTo(168.78, within(0.01));
    assertThat(log.column("ve")[0]).isCloseTo(185.66, within(0.01));
    assertThat(logs.accounts().get(0).notes()).hasSize(2);
  }

  @Test
  void aRecordersGapInFlightIsNotPassedOver() throws IOException {
    Path file = write("log.csv", GARMIN.replace("1010.0", ""));
    assertThatThrownBy(() -> read(new LogOpener(), file, "alt"))
        .hasMessageContaining("log.csv:7: 'alt' has no number");
  }

  /** In the standard atmosphere, 300 kt calibrated is 345.4 kt true at 10,000 ft. */
  @Test
  void tacviewGivesOneAircraftPlainOrZipped() throws IOException {
    Path zipped = folder.resolve("flight.zip.acmi");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(zipped))) {
      zip.putNextEntry(new ZipEntry("flight.txt.acmi"));
      zip.write(TACVIEW.getBytes(UTF_8));
    }
    for (Path file : List.of(write("flight.acmi", TACVIEW), zipped)) {
      LogOpener logs = choosing("viper, 1");
      try (LogReader reader = logs.open(file)) {
        FlightLog log =
            FlightLog.readWithGaps(
                reader, List.of("alt", "phi", "psi", "alpha", "nz", "vt", "pn", "pe"));
        assertThat(log.times()).containsExactly(0.5, 1.25);
        assertColumn(log, "alt", 1e-9, 10_000, 3000 * FEET);
        assertColumn(log, "phi", 1e-9, 0, toRadians(30));
        assertColumn(log, "psi", 1e-9, Math.PI / 2, Math.PI / 2);
        assertColumn(log, "pn", 0, 0, 0);
        assertColumn(log, "pe", 0.1, 0, 82.53 * FEET);
        assertThat(log.column("alpha")[0]).isNaN();
        assertThat(log.column("alpha")[1]).isCloseTo(toRadians(5), within(1e-12));
        assertThat(log.column("nz")[1]).isEqualTo(2);
        assertThat(log.column("vt")[0] / 1.68781).isCloseTo(345.4, within(0.3));
      }
      assertThat(logs.origin().orElseThrow().latDeg()).isCloseTo(42.25, within(1e-9));
      assertThat(logs.accounts().get(0).derived().get("vt")).contains("assuming");
    }
  }

  @Test
  void tacviewAsksWhichAircraftUnlessOneIsThePlayers() throws IOException {
    Path file = write("flight.acmi", TACVIEW);
    assertThatThrownBy(() -> LogReader.open(file))
        .hasMessageContainingAll(
            "3 aircraft", "--aircraft", "a1 (F-16C, Viper, 1), b2 (Mi-8), a1/2 (F-5E)");
    assertThatThrownBy(() -> choosing("Su-27").open(file))
        .hasMessageContaining("no aircraft called 'Su-27'");
    assertThat(read(choosing("a1/2"), file, "alt").times()).containsExactly(3);
    write("flight.acmi", TACVIEW.replace("Mi-8", "Mi-8,Importance=1"));
    assertColumn(read(new LogOpener(), file, "alt"), "alt", 1e-9, 500 * FEET);
  }

  @Test
  void aTacviewLineThatWasCutOffIsNoDive() throws IOException {
    Path file = write("flight.acmi", TACVIEW.substring(0, TACVIEW.indexOf("000|30")));
    assertColumn(read(choosing("a1"), file, "alt"), "alt", 1e-9, 10_000);
  }

  @Test
  void px4sTopicsAreJoinedAtTheAttitudesTimes() throws IOException {
    String turn = ",0.7071068,0,0,0.7071068\n";
    write(
        "7_vehicle_attitude_0.csv",
        "timestamp,q[0],q[1],q[2],q[3]\n"
            + String.join(turn, "4000000", "5250000", "6000000", "6100000", ""));
    write(
        "7_vehicle_local_position_0.csv",
        """
        timestamp,ref_lat,ref_lon,x,y,z,ref_alt,xy_valid,xy_global,z_global
        3900000,nan,nan,0,0,0,nan,0,0,0
        5000000,47.4,8.5,0,10,-20,400,1,1,1
        6000000,47.4,8.5,4,10,-60,400,1,1,1
        """);
    write(
        "7_sensor_combined_0.csv",
        "timestamp,gyro_rad[0],accelerometer_m_s2[2]\n5000000,0,-9.80665\n7000000,2,-9.80665\n");
    write("7_estimator_aid_src_airspeed_0.csv", "timestamp,true_airspeed_m_s\n5000000,99\n");
    write("7_actuator_outputs_0.csv", "timestamp,output[2]\n5000000,0.5\n7000000,0.5\n");
    LogOpener logs =
        new LogOpener(
            Map.of("throttle", "actuator_outputs.output[2]"), Optional.empty(), Optional.empty());
    FlightLog log = read(logs, folder, "alt", "pn", "pe", "psi", "p", "nz", "throttle");
    assertThat(log.times()).containsExactly(new double[] {5.25, 6}, within(1e-12));
    assertColumn(log, "alt", 1e-9, 430 * FEET, 460 * FEET);
    assertColumn(log, "pn", 1e-9, FEET, 4 * FEET);
    assertColumn(log, "psi", 1e-9, Math.PI / 2, Math.PI / 2);
    assertColumn(log, "p", 1e-9, 0.25, 1);
    assertColumn(log, "nz", 1e-9, 0, 0);
    assertColumn(log, "throttle", 0, 0.5, 0.5);
    assertThat(logs.origin().orElseThrow().lonDeg()).isCloseTo(8.5, within(1e-9));
    assertThatThrownBy(() -> read(new LogOpener(), folder, "vt", "alpha", "alt", "beta"))
        .hasMessageContainingAll("the log lacks vt, alpha, beta:", "--column vt_ft_s=");
    write("8_vehicle_attitude_0.csv", "");
    assertThatThrownBy(() -> LogReader.open(folder)).hasMessageContaining("several logs (7_, 8_)");
  }

  @Test
  void px4sGlobalPositionCountsOnlyWhereItIsValid() throws IOException {
    Path file =
        write(
            "7_vehicle_global_position_0.csv",
            "timestamp,lat,lon,alt,lat_lon_valid,alt_valid\n1000000,0,0,0,0,0\n2000000,44,-72,304.8,1,1\n3000000,44.01,-72,304.8,1,1\n");
    FlightLog log = read(new LogOpener(), file, "alt", "pn");
    assertColumn(log, "alt", 1e-9, 1000, 1000);
    assertColumn(log, "pn", 0.1, 0, 1111.13 * FEET);
  }

  /** The nose points north, and so a quarter turn to the left of ROS's x, and 10 degrees up. */
  @Test
  void rosHasItsOwnAxes() throws IOException {
    Path file =
        write(
            "imu.csv",
            """
            %time,field.orientation.x,field.orientation.y,field.orientation.z,field.orientation.w,field.angular_velocity.y
            1531943810961060279,0.0616284,-0.0616284,0.7044160,0.7044160,-0.2
            1531943811211060279,0.0616284,-0.0616284,0.7044160,0.7044160,-0.2
            """);
    FlightLog log = read(new LogOpener(), file, "phi", "theta", "psi", "q");
    assertThat(log.times()).containsExactly(0, 0.25);
    assertColumn(log, "phi", 1e-6, 0, 0);
    assertColumn(log, "theta", 1e-6, toRadians(10), toRadians(10));
    assertColumn(log, "psi", 1e-6, 0, 0);
    assertColumn(log, "q", 0, 0.2, 0.2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time | 2024-05-31T23:59:59.5Z | 2024-06-01T02:00:01+02:00",
        "Time (UTC) | 23:59:59.5 | 00:00:01",
        "date;time | 01/02/2024;11:59:59.5 PM | 02/02/2024;12:00:01 AM",
        "date;time | 01/02/2024;23:59:59,5 | 01/03/2024;0:00:01",
        "Timestamp | 31.12.2024 23:59:59.500 | 01.01.2025 00:00:01.000",
        "Time (s) | 59:59.5 | 00:01.0"
      })
  void clockTimesCountFromTheFirstRow(String heading, String first, String second)
      throws IOException {
    Path file = write("log.csv", heading + ";alt_ft\n" + first + ";1\n" + second + ";2\n");
    assertThat(FlightLog.read(file).times()).containsExactly(0, 1.5);
  }

  @ParameterizedTest
  @CsvSource({
    "01/02/2024 10:00:00, 05/04/2024 10:00:00, are not clear",
    "10:00, 10:01, to the second"
  })
  void anAmbiguousTimeIsRefused(String first, String second, String complaint) throws IOException {
    Path file = write("log.csv", "time,alt_ft\n" + first + ",1\n" + second + ",2\n");
    assertThatThrownBy(() -> FlightLog.read(file)).hasMessageContaining(complaint);
  }

  @Test
  void everydayNamesGiveOurSignalsAndKeepTheirOwn() throws IOException {
    Path file =
        write(
            "log.csv",
            "t_s,Roll (deg),altitude_m,heading_deg,lat,lon\n0,90,304.8,180,0,0\n1,90,304.8,180,60,179.99\n2,90,304.8,180,60,-179.99\n");
    FlightLog log = FlightLog.read(file);
    assertThat(log.column("Roll_deg")[0]).isEqualTo(90);
    assertThat(log.column("phi")[0]).isEqualTo(Math.PI / 2);
    assertThat(log.column("alt")[0]).isCloseTo(1000, within(1e-9));
    assertThat(log.column("pe")[0]).isNaN();
    assertThat(log.column("pe")[2]).isCloseTo(0.02 * 55_800 * FEET, within(0.1));
  }

  @Test
  void theUserMaySayWhichColumnIsWhich() throws IOException {
    Path file = write("log.csv", "clock,z,alt,Speed (kt)\n1500,-304.8,7,100\n");
    Map<String, String> columns = Map.of("t_ms", "clock", "alt_m", "-z", "vt", "speed (kt)");
    FlightLog log =
        read(new LogOpener(columns, Optional.empty(), Optional.empty()), file, "alt", "vt");
    assertThat(log.times()).containsExactly(1.5);
    assertColumn(log, "alt", 1e-9, 1000);
    assertColumn(log, "vt", 0.01, 168.78);
    Map.of("alt", "unit of column 'z' is not clear", "altt_m", "did you mean 'alt'")
        .forEach(
            (name, complaint) ->
                assertThatThrownBy(
                        () ->
                            new LogOpener(Map.of(name, "z"), Optional.empty(), Optional.empty())
                                .open(file))
                    .hasMessageContaining(complaint));
  }
}
