package gcas.campaigns;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Hands cases to the threads in parcels, and passes their results on in order. */
final class Dispatcher {
  private static final int LARGEST_PARCEL = 64;

  /** How many parcels each thread may run ahead of a slow flight by. It bounds the memory. */
  private static final int LEAD_A_THREAD = 256;

  /** A thread with fewer flights than this is not worth its start. */
  private static final int FEWEST_A_THREAD = 4;

  /** Where the cases come from. */
  @FunctionalInterface
  interface Source {
    /** The next cases, at most so many, or null when there are no more. */
    @Nullable CaseGroup next(int most);
  }

  /** An even share of the cases. A thread that held more at once would leave another idle. */
  final long share;

  private final Source source;
  private final int threads;
  private final int parcelSize;
  private final Queue<CaseGroup> out = new ArrayDeque<>();
  private @Nullable Throwable failure;

  Dispatcher(Source source, long expected, int mostThreads) {
    this.source = source;
    threads = (int) Math.max(1, Math.min(mostThreads, expected / FEWEST_A_THREAD));
    share = Math.max(1, (expected + threads - 1) / threads);
    parcelSize = (int) Math.min(LARGEST_PARCEL, share);
  }

  int usefulThreads() {
    return threads;
  }

  /** Whether a thread must finish its own flights, and then wait, before it takes more. */
  synchronized boolean isFarAhead() {
    return out.size() >= LEAD_A_THREAD * threads && failure == null;
  }

  synchronized void awaitStragglers() {
    try {
      while (isFarAhead()) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The next cases, or null when there are no more. */
  synchronized @Nullable CaseGroup take() {
    if (failure != null || Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the campaign was interrupted");
    }
    CaseGroup parcel = source.next(parcelSize);
    if (parcel != null) {
      out.add(parcel);
    }
    return parcel;
  }

  /** Runs this delivery, and those that were waiting for it, once all earlier ones have run. */
  synchronized void giveBack(CaseGroup parcel, Runnable delivery) {
    parcel.delivery = delivery;
    try {
      for (Runnable due;
          failure == null && !out.isEmpty() && (due = out.element().delivery) != null; ) {
        out.remove();
        due.run();
      }
    } catch (RuntimeException | Error e) {
      fail(e); // while the lock is held, so that no later result gets past the gap
      throw e;
    }
    notifyAll();
  }

  /** Stops the campaign. The first failure is the one reported. */
  synchronized void fail(Throwable cause) {
    failure = failure == null ? cause : failure;
    notifyAll();
  }

  synchronized void rethrow() {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }
}
