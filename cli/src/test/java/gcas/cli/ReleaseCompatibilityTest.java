package gcas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Programs that were written for release 0.1.0 still work. The folder release-1 has its examples,
 * the Java in its docs, and requests with the replies that it gave. Never change those files.
 */
class ReleaseCompatibilityTest {
  /** Words for people may be reworded, and a ranking of inputs may be improved. */
  private static final Set<String> FREE_TO_CHANGE = Set.of("error", "description", "influence");

  /** Campaigns differ from single flights by up to 0.21 ft; see docs/performance.md. */
  private static final double TOLERANCE_FT = 0.25;

  /** For seconds, radians and g. */
  private static final double TOLERANCE = 2e-3;

  @Test
  void itsExamplesAndSnippetsCompileAndRun(@TempDir Path folder) throws Exception {
    String classPath = System.getProperty("java.class.path");
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", classPath));
    arguments.addAll(List.of("-d", folder.toString()));
    try (Stream<Path> files = Files.list(release())) {
      for (Path source : files.filter(f -> f.toString().endsWith(".java.txt")).toList()) {
        String name = source.getFileName().toString().replace(".txt", "");
        arguments.add(Files.copy(source, folder.resolve(name)).toString());
      }
    }
    var complaints = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, complaints, complaints, arguments.toArray(String[]::new));
    assertThat(status).as(complaints.toString(UTF_8)).isZero();

    // They write into the working folder, so they get a process of their own.
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-cp", classPath + File.pathSeparator + ".", "Snippets")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    assertThat(printed.lines()).containsAll(Files.readAllLines(release().resolve("printed.txt")));
    assertThat(folder.resolve("target/report.html")).isNotEmptyFile();
  }

  @Test
  void itsRequestsGetTheSameReplies() throws Exception {
    List<String> then = Files.readAllLines(release().resolve("replies.jsonl"));
    String requests = Files.readString(release().resolve("requests.jsonl"));
    List<String> now = Gcas.runWithInput(requests, "serve").out().lines().toList();
    assertThat(now).hasSameSizeAs(then);
    ObjectMapper json = new ObjectMapper();
    for (int i = 0; i < then.size(); i++) {
      assertAgrees("reply " + (i + 1), json.readTree(then.get(i)), json.readTree(now.get(i)));
    }
  }

  /** An object may have gained keys. */
  private static void assertAgrees(String path, JsonNode then, JsonNode now) {
    assertThat(now.getNodeType()).as(path).isEqualTo(then.getNodeType());
    String key = path.substring(path.lastIndexOf('/') + 1);
    if (FREE_TO_CHANGE.contains(key)) {
      return;
    }
    if (then.isObject()) {
      then.properties()
          .forEach(e -> assertAgrees(path + "/" + e.getKey(), e.getValue(), now.path(e.getKey())));
    } else if (then.isArray()) {
      assertThat(now.size()).as(path).isEqualTo(then.size());
      for (int i = 0; i < then.size(); i++) {
        assertAgrees(path + "[" + i + "]", then.get(i), now.get(i));
      }
    } else if (then.isFloatingPointNumber()) {
      assertClose(path, then.asDouble(), now.asDouble());
    } else if (key.equals("f32") || key.equals("f64")) {
      assertThat(now.asText()).as(path).hasSameSizeAs(then.asText());
      int digits = key.equals("f32") ? 8 : 16;
      for (int at = 0; at < then.asText().length(); at += digits) {
        assertClose(path, unpack(then, at, digits), unpack(now, at, digits));
      }
    } else {
      assertThat(now).as(path).isEqualTo(then);
    }
  }

  private static void assertClose(String path, double then, double now) {
    boolean feet = path.contains("_ft") || (path.contains("robustness") && Math.abs(then) > 10);
    assertThat(now).as(path).isCloseTo(then, within(feet ? TOLERANCE_FT : TOLERANCE));
  }

  private static double unpack(JsonNode text, int at, int digits) {
    long bits = HexFormat.fromHexDigitsToLong(text.asText(), at, at + digits);
    return digits == 8 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  private static Path release() throws URISyntaxException {
    return Path.of(ReleaseCompatibilityTest.class.getResource("release-1").toURI());
  }
}
