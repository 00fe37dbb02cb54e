package gcas.scenarios.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.io.BadInputException;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LogPropertiesTest {
  private static LogReader open(String text) {
    return LogReader.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "a.csv");
  }

  /** Heading, then pitch, then roll, as a product of three quaternions. */
  private static double[] quaternion(double phi, double theta, double psi) {
    return times(times(about(3, psi), about(2, theta)), about(1, phi));
  }

  private static double[] about(int axis, double angle) {
    double[] q = {Math.cos(angle / 2), 0, 0, 0};
    q[axis] = Math.sin(angle / 2);
    return q;
  }

  private static double[] times(double[] a, double[] b) {
    return new double[] {
      a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3],
      a[0] * b[1] + a[1] * b[0] + a[2] * b[3] - a[3] * b[2],
      a[0] * b[2] - a[1] * b[3] + a[2] * b[0] + a[3] * b[1],
      a[0] * b[3] + a[1] * b[2] - a[2] * b[1] + a[3] * b[0]
    };
  }

  @Property(tries = 200, seed = "1")
  void aQuaternionOfAnyLengthGivesItsOwnAttitudeEvenStraightDown(
      @ForAll @IntRange(min = -180, max = 180) int phi,
      @ForAll @IntRange(min = -90, max = 90) int theta,
      @ForAll @IntRange(min = -180, max = 180) int psi,
      @ForAll boolean negated) {
    double[] q = quaternion(Math.toRadians(phi), Math.toRadians(theta), Math.toRadians(psi));
    String cells =
        Arrays.stream(q)
            .mapToObj(part -> "," + part * (negated ? -1.1 : 1))
            .collect(Collectors.joining());
    LogReader log = open("t_s,qw,qx,qy,qz\n0" + cells + "\n");
    double[] read =
        quaternion(
            log.value(log.indexOf("phi")),
            log.value(log.indexOf("theta")),
            log.value(log.indexOf("psi")));
    assertThat(Math.abs(IntStream.range(0, 4).mapToDouble(i -> q[i] * read[i]).sum()))
        .isCloseTo(1, within(1e-12));
    assertThat(log.value(log.indexOf("theta"))).isCloseTo(Math.toRadians(theta), within(1e-9));
  }

  @Property(tries = 200, seed = "1")
  void twoDatedTimesAreAsFarApartAsJavaSays(
      @ForAll @IntRange(max = 2_000_000_000) int start,
      @ForAll @IntRange(max = 2_000_000_000) int millis,
      @ForAll @IntRange(min = -24, max = 24) int halfHours) {
    Instant first = Instant.ofEpochSecond(start);
    String second =
        DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
            first.plusMillis(millis).atOffset(ZoneOffset.ofTotalSeconds(1800 * halfHours)));
    FlightLog log =
        FlightLog.read(open("utc,x\n" + first + ",1\n" + second + ",2\n"), List.of(), false);
    assertThat(log.times()).containsExactly(new double[] {0, millis / 1e3}, within(1e-9));
  }

  @Property(tries = 600, seed = "1")
  void aDamagedLogIsReadOrRefused(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String px4 =
        "timestamp,x,y,z,ref_lat,ref_lon,ref_alt,xy_valid,xy_global,z_global\n5,1,2,3,47,8,400,1,1,1\n9,1,2,3,47,8,400,1,1,1\n";
    String dated =
        "date,time,lat,lon,ias_kt,alt_m\n1/2/24,10:00:01.5,47,8,90,5\n2/2/24,10:00:02,47,8,90,5\n";
    StringBuilder text =
        new StringBuilder(
            List.of(
                    LogFormatsTest.GARMIN,
                    LogFormatsTest.TACVIEW.replace("F-16C", "F-16C,Importance=1"),
                    px4,
                    dated)
                .get(random.nextInt(4)));
    List<String> pieces =
        List.of("", ",", "|", "\n", "\\", "-", "#", "=", ":", "9e999", "99999999999", "nan", "/");
    for (int edit = random.nextInt(3); edit >= 0; edit--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(4), pieces.get(random.nextInt(pieces.size())));
    }
    Path file = Files.createTempFile("damaged", ".log");
    try {
      Files.writeString(file, text);
      assertThat(FlightLog.read(file).times()).isSorted().doesNotContain(Double.NaN);
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    } finally {
      Files.delete(file);
    }
  }
}
