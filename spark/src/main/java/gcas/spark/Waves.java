package gcas.spark;

import gcas.campaigns.batch.Batch;
import gcas.campaigns.batch.Slice;
import gcas.campaigns.batch.SlicedBatch;
import gcas.io.BadInputException;
import gcas.io.FileErrors;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Flies slices a wave at a time: a wave is a Spark job, with a task for each slice. The driver
 * holds only the waves in the air, so its memory does not grow with the batch. Spark flies a lost
 * slice again, and reports each just once.
 *
 * @param returnsRows whether a task's results hold their rows
 */
record Waves(JavaSparkContext spark, Batch batch, Task task, boolean returnsRows)
    implements SlicedBatch.Remote {
  /** Later waves keep the cores busy while the slowest task of the first is awaited. */
  private static final int IN_THE_AIR = 3;

  /** Well within Spark's usual limit on the results of a job, which is 1 GB. */
  private static final long MOST_BYTES = Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 16);

  private static final long POLL_NS = 10_000_000;

  /** The work for one slice, on an executor. */
  @FunctionalInterface
  interface Task extends Serializable {
    Slice.Flown fly(Slice slice) throws IOException;
  }

  /** Bad input comes back as an answer. Thrown, Spark would try again and log each stack trace. */
  private sealed interface Answer extends Serializable {}

  private record Done(Slice.Flown flown) implements Answer {}

  private record Refused(Slice slice, String reason) implements Answer {}

  @Override
  public void fly(Iterator<Slice> slices, Consumer<Slice.Flown> results) {
    Queue<Future<List<Answer>>> inTheAir = new ArrayDeque<>();
    try {
      fly(slices, results, inTheAir);
    } finally {
      land(inTheAir);
    }
  }

  /**
   * Returns once no task is running, and none can start. A job that has failed or been cancelled
   * ends at once, while its tasks go on to write their parts; stopping Spark does not await them.
   */
  private void land(Queue<Future<List<Answer>>> inTheAir) {
    boolean interrupted = Thread.interrupted();
    spark.cancelAllJobs();
    // Spark's listeners hear of a task some time after it starts. The scheduler's count is exact.
    while (!spark.sc().isStopped()
        && (inTheAir.stream().anyMatch(wave -> !wave.isDone())
            || spark.sc().taskScheduler().rootPool().runningTasks() > 0)) {
      LockSupport.parkNanos(POLL_NS);
      interrupted |= Thread.interrupted();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void fly(
      Iterator<Slice> slices, Consumer<Slice.Flown> results, Queue<Future<List<Answer>>> inTheAir) {
    while (slices.hasNext() || !inTheAir.isEmpty()) {
      while (slices.hasNext() && inTheAir.size() < IN_THE_AIR) {
        inTheAir.add(launch(nextWave(slices)));
      }
      List<Answer> answers = await(inTheAir.element());
      inTheAir.remove();
      for (Answer answer : answers) {
        if (answer instanceof Refused refused) {
          throw explain(refused);
        }
        results.accept(((Done) answer).flown());
      }
    }
  }

  /** The cores are counted anew for each wave, since executors come and go. */
  private List<Slice> nextWave(Iterator<Slice> slices) {
    int most = Math.max(4, spark.defaultParallelism());
    List<Slice> wave = new ArrayList<>();
    for (long bytes = 0; slices.hasNext() && wave.size() < most && bytes < MOST_BYTES; ) {
      Slice slice = slices.next();
      wave.add(slice);
      bytes += slice.bytesInTransit(returnsRows);
    }
    return wave;
  }

  private Future<List<Answer>> launch(List<Slice> wave) {
    Task work = task; // so that the function does not capture the context
    return spark.parallelize(wave, wave.size()).map(slice -> answer(work, slice)).collectAsync();
  }

  private static Answer answer(Task task, Slice slice) throws IOException {
    try {
      return new Done(task.fly(slice));
    } catch (BadInputException e) {
      return new Refused(slice, String.valueOf(e.getMessage()));
    }
  }

  private static List<Answer> await(Future<List<Answer>> wave) {
    try {
      return wave.get();
    } catch (ExecutionException e) {
      if (e.getCause() != null && e.getCause().getCause() instanceof IOException storage) {
        throw FileErrors.cannotWrite("the rows", storage);
      }
      throw new IllegalStateException("Spark gave up; the same command carries on from here", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the campaign was interrupted");
    }
  }

  /** An executor names lines in its copy of the scenario. Failing here names the user's own. */
  private BadInputException explain(Refused refused) {
    refused.slice().fly(batch.scenario(), batch.threads());
    return new BadInputException(refused.reason()).at("on an executor");
  }
}
