package gcas.autopilot.avoidance;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.autopilot.Command;
import gcas.autopilot.Health;
import gcas.autopilot.Observer;
import gcas.autopilot.Tick;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Simulator;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.pilots.Script;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Ground;
import gcas.model.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the bounds by which predictions are skipped against the predictions themselves. */
class DriftTest {
  private static final AutoGcas.Settings SETTINGS = AutoGcas.Settings.DEFAULT;
  private static final int FLIGHTS = Integer.getInteger("drift.flights", 40);
  private static final int TICKS_APART = 3;

  @Test
  void boundsEveryLaterEscapeOverFlatGround() {
    check(Ground.SEA_LEVEL, 12_000, List.of(EscapeKind.STRAIGHT), Double.POSITIVE_INFINITY);
  }

  /** A path with ample room is cut short, and its clearance is then itself only a bound. */
  @Test
  void boundsEveryLaterEscapeOverHills() {
    check(Cases.HILLS, 4000, List.of(EscapeKind.values()), 2 * SETTINGS.bufferFt());
  }

  private static void check(
      Ground ground, double highestStartFt, List<EscapeKind> kinds, double enough) {
    Random random = new Random(3);
    int vouched = 0;
    for (int flight = 0; flight < FLIGHTS; flight++) {
      List<Escape> escapes =
          escapesAlong(manoeuvre(random, highestStartFt), ground, kinds.get(flight % kinds.size()));
      for (int later = 1; later < escapes.size(); later++) {
        Escape truth = escapes.get(later);
        EscapeStart now = truth.start();
        EscapeStart before = escapes.get(later - 1).start();
        // No earlier escape may show the later one to be open, or to clear by more than it does.
        double shown = truth.flowMargin() > 0 ? Math.max(clearance(truth, enough), 0) : 0;
        for (Escape earlier : escapes.subList(0, later)) {
          Snapshot then = earlier.start().aircraft();
          Drift drift = Drift.between(then, now.aircraft());
          Drift ahead =
              Drift.between(then, before.aircraft()).ahead(TICKS_APART, before.aircraft());
          if (shown < enough) {
            assertThat(earlier.clearsDespite(drift, now.navigation(), shown))
                .as("flight %d at %d", flight, later)
                .isFalse();
            assertThat(earlier.clearsDespite(ahead, before.navigation(), shown))
                .as("flight %d ahead of %d", flight, later - 1)
                .isFalse();
          }
          vouched += earlier.clearsDespite(drift, now.navigation(), SETTINGS.bufferFt()) ? 1 : 0;
        }
      }
    }
    assertThat(vouched).isGreaterThan(30 * FLIGHTS);
  }

  /** Over flat ground any steady climb ends safely, so only the way there counts. */
  private static double clearance(Escape escape, double enough) {
    EscapeStart start = escape.start();
    Ground map = start.briefing().map();
    return map.steepestSlope() > 0
        ? escape.clearance(enough)
        : new Corridor(
                map,
                escape.track(),
                start.navigation(),
                Lead.A_TICK.allowance(SETTINGS),
                Drift.NONE)
            .clearance(0, escape.track().size() - 1, enough);
  }

  private static List<Escape> escapesAlong(
      FlightPlan.Builder plan, Ground ground, EscapeKind kind) {
    Briefing briefing =
        new Briefing(
            Aircraft.nominal(AeroModel.STEVENS),
            Optional.empty(),
            mode -> InnerLoopGains.BENCHMARK,
            ground);
    NominalAircraft model = new NominalAircraft(briefing.nominal());
    EscapeLanes lanes = new EscapeLanes(briefing, 32);
    List<EscapePrediction> predictions = new ArrayList<>();
    Observer predicts =
        measurement -> {
          if (measurement instanceof Tick tick && tick.index() % TICKS_APART == 0) {
            Snapshot now = model.look(measurement);
            Navigation here = Navigation.BLANK.after(now);
            EscapeStart start =
                EscapeStart.at(tick, briefing, SETTINGS, Capability.DESIGN, here, now);
            predictions.add(new EscapePrediction(kind, Lead.A_TICK, start));
          }
          return Health.SOUND;
        };
    new Simulator(Set.of()).fly(plan.observer(() -> predicts).build());
    predictions.forEach(lanes::add);
    lanes.flyAll();
    return predictions.stream().map(EscapePrediction::escape).toList();
  }

  /** Three seconds of random stick and throttle; half are violent, and half begin near level. */
  private static FlightPlan.Builder manoeuvre(Random random, double highestStartFt) {
    double tilt = random.nextBoolean() ? 1 : 0.2;
    State start =
        Cases.start(
            random.nextDouble(250, 1050),
            tilt * random.nextDouble(-180, 180),
            tilt * random.nextDouble(-90, 30),
            random.nextDouble(360),
            random.nextDouble(1000, highestStartFt));
    double vigour = (random.nextBoolean() ? 1 : 0.1) * start.vt() / 700;
    List<Script.Row> rows = new ArrayList<>();
    for (double at = 0; at < 3; at += random.nextDouble(0.3, 2)) {
      double nz = vigour * random.nextDouble(-1.5, 4);
      double ps = vigour * random.nextDouble(-2.5, 2.5);
      rows.add(new Script.Row(at, new Command.Reference(nz, ps, 0, random.nextDouble())));
    }
    return FlightPlan.builder(start, new Script(rows, Script.Between.HOLD))
        .untilSeconds(3)
        .ignoresGround(true);
  }
}
