package gcas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a checkout of its own, with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path home;
  private Path checkout;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = home.resolve("my checkout");
    Files.createDirectories(checkout.resolve("cli/src/main"));
    Files.createDirectories(checkout.resolve("cli/target/launcher"));
    Files.createDirectories(home.resolve("bin"));
    Files.writeString(checkout.resolve("pom.xml"), "");
    Files.writeString(checkout.resolve("cli/pom.xml"), "");
    script(checkout.resolve("gcas"), Files.readString(Path.of("../gcas")));
    Path lib = Files.createDirectories(checkout.resolve("cli/src/dist/lib"));
    for (String shared : List.of("launch.sh", "jvm.options", "batch.options")) {
      Files.copy(Path.of("src/dist/lib", shared), lib.resolve(shared));
    }
    Files.createSymbolicLink(home.resolve("link"), Path.of("my checkout/gcas"));
    script(home.resolve("bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    script(
        home.resolve("bin/mvn"),
        """
        #!/bin/sh
        echo noise; echo built >> builds; sleep 0.2
        echo jar > 'my checkout/cli/target/gcas.jar'
        [ ! -e broken ]
        """);
  }

  @Test
  void twoAtOnceBuildOnceAndPassTheirArgumentsOn() throws Exception {
    Process first = start();
    Process second = start();
    for (Process process : new Process[] {first, second}) {
      assertThat(output(process))
          .doesNotContain("noise")
          .contains("-Xmx1g\n")
          .endsWith("check\na b\n*\n");
    }
    assertThat(home.resolve("builds")).hasContent("built");
  }

  @Test
  void aChangedSourceIsRebuilt() throws Exception {
    output(start());
    Files.setLastModifiedTime(
        checkout.resolve("cli/src/main"), FileTime.fromMillis(System.currentTimeMillis() + 60_000));
    output(start());
    assertThat(home.resolve("builds")).content().hasLineCount(2);
  }

  @Test
  void aFailedOrKilledBuildIsNotTrustedAndHoldsNobodyUp() throws Exception {
    Files.writeString(home.resolve("broken"), "");
    Process failed = start();
    assertThat(failed.waitFor()).isEqualTo(3);
    Files.delete(home.resolve("broken"));
    Files.createSymbolicLink(
        checkout.resolve("cli/target/launcher/lock"), Path.of(Long.toString(failed.pid())));

    assertThat(output(start())).contains("check");
    assertThat(home.resolve("builds")).content().hasLineCount(2);
  }

  @Test
  void onlyALargeBatchGetsItsOwnOptions() throws Exception {
    String options = "@" + checkout.toRealPath().resolve("cli/src/dist/lib/batch.options") + "\n";
    assertThat(output(start("batch", "speed", "--runs", "1000"))).contains(options);
    assertThat(output(start("compare", "--runs=50000", "speed"))).contains(options);
    assertThat(output(start("batch", "speed", "--runs", "999", "--seed", "1234")))
        .doesNotContain(options);
    assertThat(output(start("adapt", "study", "--runs", "1000"))).doesNotContain(options);
  }

  /** Java says nothing of a name that matches no class, so a renaming would only slow batches. */
  @Test
  void theOptionsForBatchesNameClassesThatExist() throws IOException {
    String options = Files.readString(Path.of("src/dist/lib/batch.options"));
    List<String> names =
        Pattern.compile(",(gcas[\\w.*]+)::")
            .matcher(options)
            .results()
            .map(m -> m.group(1))
            .toList();
    assertThat(names)
        .isNotEmpty()
        .allSatisfy(
            name -> assertThat(Class.forName(name.replace("*", "package-info"))).isNotNull());
  }

  private Process start() throws IOException {
    return start("check", "a b", "*");
  }

  private Process start(String... arguments) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(home.resolve("link").toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().put("JAVA_HOME", home.toString());
    builder.environment().put("JAVA_OPTS", "-Xss1m -Xmx1g");
    builder.environment().put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
    return builder.directory(home.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private static String output(Process process) throws IOException, InterruptedException {
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    return output;
  }

  private static void script(Path file, String text) throws IOException {
    Files.writeString(file, text);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }
}
