package gcas.cli.server;

import gcas.cli.output.ExitStatus;
import gcas.io.BadInputException;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Ends this process when its owner has gone. A busy server would not see its input end. */
final class OwnerWatch {
  private static final long PERIOD_NS = 250_000_000;

  private OwnerWatch() {}

  static void start(long owner) {
    if (!descendsFrom(owner)) {
      throw new BadInputException("--owner: process " + owner + " did not start this one");
    }
    Thread watch =
        new Thread(
            () -> {
              while (descendsFrom(owner)) {
                LockSupport.parkNanos(PERIOD_NS);
              }
              System.exit(ExitStatus.OK.code());
            },
            "gcas-owner");
    watch.setDaemon(true);
    watch.start();
  }

  /** A killed process looks alive until it is reaped, but it loses its children at once. */
  private static boolean descendsFrom(long owner) {
    return Stream.iterate(
            ProcessHandle.current().parent(), Optional::isPresent, each -> each.get().parent())
        .anyMatch(ancestor -> ancestor.get().pid() == owner);
  }
}
