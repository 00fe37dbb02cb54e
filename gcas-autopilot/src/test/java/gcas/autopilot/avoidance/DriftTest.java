package gcas.autopilot.avoidance;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.autopilot.Command;
import gcas.autopilot.Health;
import gcas.autopilot.Observer;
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

/** Holds the bound by which predictions are skipped against the predictions themselves. */
class DriftTest {
  private static final AutoGcas.Settings SETTINGS = AutoGcas.Settings.DEFAULT;
  private static final int FLIGHTS = Integer.getInteger("drift.flights", 60);

  @Test
  void boundsEveryLaterEscapeOverFlatGround() {
    check(Ground.SEA_LEVEL, 12_000, Double.POSITIVE_INFINITY);
  }

  /** Above twice the buffer a path is cut short, and its clearance is itself only a bound. */
  @Test
  void boundsEveryLaterEscapeOverHills() {
    check(Cases.HILLS, 4000, 2 * SETTINGS.bufferFt());
  }

  private static void check(Ground ground, double highestStartFt, double enough) {
    Briefing briefing =
        new Briefing(
            Aircraft.nominal(AeroModel.STEVENS),
            Optional.empty(),
            mode -> InnerLoopGains.BENCHMARK,
            ground);
    NominalAircraft model = new NominalAircraft(briefing);
    Random random = new Random(3);
    int pairs = 0;
    for (int flight = 0; flight < FLIGHTS; flight++) {
      List<Escape> escapes = new ArrayList<>();
      Observer predicts =
          measurement -> {
            if (Math.round(measurement.seconds() * 30) % 3 == 0) {
              Snapshot now = model.look(measurement, Optional.empty(), briefing);
              escapes.add(
                  new EscapePrediction(model, briefing, SETTINGS, Weakness.NONE, now).aTickLater());
            }
            return Health.SOUND;
          };
      new Simulator(Set.of())
          .fly(manoeuvre(random, highestStartFt).observer(() -> predicts).build());
      for (int later = 0; later < escapes.size(); later++) {
        Snapshot now = escapes.get(later).start();
        double truth = corridor(ground, escapes.get(later), now, Drift.NONE).clearance(enough);
        for (Escape earlier : escapes.subList(0, later)) {
          Drift drift = Drift.between(earlier.start(), now);
          if (drift.isKnown()) {
            assertThat(corridor(ground, earlier, now, drift).clearance(enough))
                .isLessThanOrEqualTo(truth);
            pairs++;
          }
        }
      }
    }
    assertThat(pairs).isGreaterThan(100 * FLIGHTS);
  }

  private static Corridor corridor(Ground ground, Escape escape, Snapshot now, Drift drift) {
    return new Corridor(
        ground, escape, now.position(), WindEstimate.NONE, SETTINGS.spread(), drift);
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
