package gcas.autopilot.pilots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Command;
import gcas.autopilot.Guidance;
import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Lockstep;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Simulator;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.StateVariable;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StickTest {
  private static final List<Signal> READ = List.of(Signal.ALT, Signal.PHI);

  private static FlightPlan plan(State start, Guidance pilot) {
    return FlightPlan.builder(start, Guarded.byGcas(pilot)).untilSeconds(8).build();
  }

  /** Pushes over through the deck, with a stretch on the surfaces. */
  private static Command command(int tick) {
    return tick / 10 == 3
        ? new Command.Direct(new Controls(0.5, -0.5, 1, 0))
        : new Command.Reference(-1, 0.3 * Math.sin(tick / 9.0), 0, 0.2);
  }

  @Test
  void steppedCommandsFlyAsTheSameScriptDoesWhateverTheNeighboursDo() {
    List<Script.Row> rows =
        IntStream.range(0, 240)
            .mapToObj(k -> new Script.Row(Ticks.seconds(k), command(k)))
            .toList();
    State start = Flights.level(1300);
    Flight scripted = new Simulator().fly(plan(start, new Script(rows, Script.Between.HOLD)));
    assertThat(Flights.modes(scripted)).contains("pull");

    Stick stick = new Stick();
    Lockstep alone = new Lockstep(List.of(plan(start, stick)), READ, Set.of());
    FlightPlan doomed = plan(Flights.level(50).with(StateVariable.THETA, -1), new Stick());
    Lockstep crowd = new Lockstep(List.of(doomed, plan(start, stick), doomed), READ, Set.of());
    for (int tick = 0; tick < 240; tick++) {
      assertThat(alone.landed(0)).isEmpty();
      stick.move(command(tick));
      alone.advance();
      crowd.advance();
      if (tick % 50 == 49) {
        assertThat(crowd.landed(2).orElseThrow().outcome()).isEqualTo(Outcome.GROUND_CONTACT);
        assertThat(crowd.readings(0)[2]).isZero();
        crowd.launch(2, doomed);
      }
      assertThat(alone.readings(0)[0])
          .isEqualTo(crowd.readings(0)[1])
          .isCloseTo(scripted.value(Signal.ALT, tick + 1), within(0.1));
    }
    assertThat(alone.landed(0).orElseThrow().outcome()).isEqualTo(Outcome.COMPLETED);
    assertThat(alone.seconds(0)).isEqualTo(8);
  }

  @Test
  void aVerticalDiveIsSteppedThrough() {
    State start =
        Flights.level(20_000).with(StateVariable.THETA, -Math.PI / 2).with(StateVariable.PHI, 1);
    Command pull = new Command.Reference(3, 0.2, 0, 0);
    Flight scripted = new Simulator().fly(plan(start, Script.of(new Script.Row(0, pull))));
    Stick stick = new Stick();
    stick.move(pull);
    Lockstep lockstep = new Lockstep(List.of(plan(start, stick)), READ, Set.of());
    while (lockstep.landed(0).isEmpty()) {
      lockstep.advance();
    }
    assertThat(lockstep.readings(0)[0]).isCloseTo(scripted.value(Signal.ALT, 240), within(1.0));
  }

  @Test
  void aFlightThatDivergesEndsAndIsNotSafe() {
    Stick stick = new Stick();
    Lockstep lockstep = new Lockstep(List.of(plan(Flights.level(5000), stick)), READ, Set.of());
    lockstep.advance();
    stick.move(new Command.Reference(Double.NaN, 0, 0, 0));
    lockstep.advance();
    assertThat(lockstep.landed(0).orElseThrow().outcome()).isEqualTo(Outcome.LEFT_ENVELOPE);
  }
}
