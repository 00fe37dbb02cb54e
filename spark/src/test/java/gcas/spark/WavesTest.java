package gcas.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcas.campaigns.batch.Batch;
import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.Sampling;
import gcas.campaigns.batch.Slice;
import gcas.campaigns.batch.SlicedBatch;
import gcas.scenarios.Scenario;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;

/** In local mode the tasks run in this process, so they can count themselves. */
class WavesTest {
  private static final AtomicInteger RUNNING = new AtomicInteger();

  @Test
  void noTaskOutlivesABatchThatFails() {
    Scenario speed = Scenario.load("speed");
    Batch batch = new Batch(speed, Cases.sampled(speed, Sampling.RANDOM, 40, 1), 1);
    SparkConf conf =
        new SparkConf().setAppName("waves").setMaster("local[2]").set("spark.log.level", "OFF");
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      Waves waves = new Waves(spark, batch, WavesTest::failBesideASlowTask, false);
      assertThatThrownBy(() -> new SlicedBatch(batch, 1, waves).tally(done -> {}))
          .hasMessageContaining("disk is full");
      assertThat(RUNNING).hasValue(0);
    }
  }

  private static Slice.Flown failBesideASlowTask(Slice slice) throws IOException {
    if (slice.first() == 0) {
      for (int waits = 0; RUNNING.get() == 0 && waits < 1000; waits++) {
        LockSupport.parkNanos(10_000_000);
      }
    } else {
      RUNNING.incrementAndGet();
      LockSupport.parkNanos(1_000_000_000);
      RUNNING.decrementAndGet();
    }
    throw new IOException("the disk is full");
  }
}
