package gcas.autopilot;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Flies plain {@link Autopilot}s in lanes, by asking each in turn. */
final class PlainLanes implements LaneAutopilot {
  record Factory(Supplier<? extends Autopilot> supplier) implements Guidance {
    @Override
    public LaneAutopilot lanes(int capacity) {
      return new PlainLanes(capacity);
    }
  }

  private final Autopilot[] autopilots;

  /** Null until a lane's autopilot has decided; its reference is not asked for before. */
  private final @Nullable String[] modes;

  private PlainLanes(int capacity) {
    autopilots = new Autopilot[capacity];
    modes = new String[capacity];
  }

  @Override
  public void start(int lane, Guidance guidance) {
    autopilots[lane] = ((Factory) guidance).supplier().get();
    modes[lane] = null;
  }

  @Override
  public boolean decide(int lane, Tick tick) {
    modes[lane] = Objects.requireNonNull(autopilots[lane].decide(tick), "decide returned no mode");
    return true;
  }

  @Override
  public void reference(int lanes, Situation now, CommandLanes command) {
    for (int i = 0; i < lanes; i++) {
      command.set(
          i,
          modes[i] == null
              ? Command.NEUTRAL
              : autopilots[i].reference(now.seconds()[i], now.state().get(i)));
    }
  }

  @Override
  public String mode(int lane) {
    return Objects.requireNonNullElse(modes[lane], "");
  }

  @Override
  public boolean finished(int lane) {
    return autopilots[lane].finished();
  }

  /** A plain autopilot cannot be copied, so it is handed over, and can be flown on only once. */
  @Override
  public Guidance continuation(int lane) {
    Autopilot autopilot = autopilots[lane];
    return new Factory(() -> autopilot);
  }

  @Override
  public boolean isRepeatable() {
    return false;
  }
}
