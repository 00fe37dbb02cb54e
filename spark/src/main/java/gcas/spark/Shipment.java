package gcas.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcas.io.AtomicFile;
import gcas.io.FileErrors;
import gcas.scenarios.PortableScenario;
import gcas.scenarios.Scenario;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * A scenario and its files, in an archive that Spark unpacks on every executor.
 *
 * @param name that of the folder that the archive becomes
 */
record Shipment(String name, boolean allowCode) implements Serializable {
  private static final String SCENARIO = "scenario.yaml";
  private static final String ARCHIVE = "scenario.zip";

  /** The tasks of an executor share one scenario, since its terrain may be large. */
  private static final Map<Shipment, Scenario> UNPACKED = new ConcurrentHashMap<>();

  /** The archive is made in a folder of the caller's, which must outlast the flights. */
  static Shipment send(Scenario scenario, boolean allowCode, Path folder, JavaSparkContext spark) {
    Path archive = folder.resolve(ARCHIVE);
    AtomicFile.write(archive, out -> pack(scenario.portable(), out));
    String name = "gcas-" + UUID.randomUUID();
    spark.sc().addArchive(archive.toUri() + "#" + name);
    return new Shipment(name, allowCode);
  }

  /** Deletes the archive, once the flights are over. */
  static void discard(Path folder) {
    try {
      Files.deleteIfExists(folder.resolve(ARCHIVE));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(folder, e);
    }
  }

  private static void pack(PortableScenario scenario, OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry(SCENARIO));
      zip.write(scenario.yaml().getBytes(UTF_8));
      for (Map.Entry<String, Path> file : scenario.files().entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        Files.copy(file.getValue(), zip);
      }
    }
  }

  /** On an executor, the scenario as read from that machine's copies. */
  Scenario unpack() {
    return UNPACKED.computeIfAbsent(
        this,
        unused ->
            Scenario.load(
                Path.of(SparkFiles.get(name), SCENARIO).toString(), List.of(), allowCode));
  }
}
