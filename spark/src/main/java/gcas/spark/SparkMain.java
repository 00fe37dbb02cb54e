package gcas.spark;

import gcas.cli.Main;
import gcas.cli.output.Terminal;

/** The entry point for {@code spark-submit gcas-spark.jar batch ...}. */
public final class SparkMain {
  private SparkMain() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(Main.runBatch(Terminal.system(), new SparkRunner(), args));
  }
}
