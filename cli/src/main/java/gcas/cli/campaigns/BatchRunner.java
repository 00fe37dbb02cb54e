package gcas.cli.campaigns;

import gcas.campaigns.batch.Batch;
import gcas.campaigns.batch.Findings;
import gcas.campaigns.batch.RunsFile;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** Where {@code batch} flies its flights. See {@code Main.runBatch}. */
@FunctionalInterface
public interface BatchRunner {
  /**
   * A batch whose input has been read and found good.
   *
   * @param rows where to write the file named by {@link #rowsFile}
   * @param checkpoints a folder that is kept until the command has finished
   * @param progress is to be told how many flights are done
   */
  record Job(Batch batch, boolean allowCode, Path rows, Path checkpoints, LongConsumer progress) {}

  BatchRunner THIS_MACHINE =
      job -> job.batch().write(job.rows(), job.checkpoints(), job.progress());

  Findings run(Job job);

  /** The file of rows in the output folder. It has at least that of the worst flight. */
  default String rowsFile() {
    return RunsFile.NAME;
  }
}
