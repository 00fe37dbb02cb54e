package gcas.spark;

import gcas.campaigns.batch.Batch;
import gcas.campaigns.batch.Findings;
import gcas.campaigns.batch.RunsFile;
import gcas.campaigns.batch.Slice;
import gcas.campaigns.batch.SlicedBatch;
import gcas.cli.campaigns.BatchRunner;
import gcas.io.BadInputException;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Flies a batch on Spark, which is started only once the input has been found good. */
final class SparkRunner implements BatchRunner {
  private static final int LARGEST_SLICE = 50_000;

  @Option(
      names = "--parts",
      order = 910,
      paramLabel = "URI",
      description =
          "Have the executors write the rows to this new folder on shared storage, a file for each"
              + " slice, instead of sending them to the driver for runs.csv.")
  @Nullable String parts;

  @Option(
      names = "--slice",
      order = 911,
      paramLabel = "N",
      description = "The most flights in a Spark task. The results do not depend on it.")
  @Nullable Integer sliceSize;

  @Override
  public String rowsFile() {
    return parts == null ? RunsFile.NAME : "worst-part.csv";
  }

  @Override
  public Findings run(Job job) {
    Batch batch = job.batch();
    int size = Objects.requireNonNullElse(sliceSize, usualSliceSize(batch.cases().count()));
    if (size < 1) {
      throw new BadInputException("--slice must be at least 1, not " + size);
    }
    SparkConf conf =
        new SparkConf()
            .setAppName("gcas batch " + batch.scenario().name())
            .setIfMissing("spark.log.level", "WARN");
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      Shipment scenario =
          Shipment.send(batch.scenario(), job.allowCode(), job.checkpoints(), spark);
      if (parts == null) {
        Waves waves = new Waves(spark, batch, slice -> fly(slice, scenario), true);
        return new SlicedBatch(batch, size, waves)
            .write(job.rows(), job.checkpoints(), job.progress());
      }
      Parts folder = Parts.open(parts, batch, size, spark);
      Waves waves = new Waves(spark, batch, slice -> flyOnce(slice, scenario, folder), false);
      Findings found = new SlicedBatch(batch, size, waves).tally(job.progress());
      folder.fetch(found.worst().get(0).flown().run(), job.rows());
      folder.publish();
      return found;
    } finally {
      // It is no checkpoint, and must not pass for one.
      Shipment.discard(job.checkpoints());
    }
  }

  /**
   * A larger batch gets both more slices and longer ones. The size of the cluster has no say, since
   * that may differ when a batch is resumed.
   */
  private static int usualSliceSize(long runs) {
    return (int) Math.min(LARGEST_SLICE, 8 * Math.sqrt((double) runs));
  }

  /** Spark gives each task a core. */
  private static Slice.Flown fly(Slice slice, Shipment scenario) {
    return slice.fly(scenario.unpack(), 1);
  }

  private static Slice.Flown flyOnce(Slice slice, Shipment scenario, Parts folder)
      throws IOException {
    Optional<Slice.Flown> saved = folder.recall(slice, scenario.unpack());
    if (saved.isPresent()) {
      return saved.get();
    }
    Slice.Flown flown = fly(slice, scenario);
    folder.save(slice, flown.rows());
    return flown.withoutRows();
  }
}
