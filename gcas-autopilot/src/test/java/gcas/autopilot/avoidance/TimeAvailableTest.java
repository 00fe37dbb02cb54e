package gcas.autopilot.avoidance;

import static gcas.autopilot.avoidance.Cases.fly;
import static gcas.autopilot.avoidance.Cases.start;
import static gcas.autopilot.avoidance.Cases.unaware;
import static org.assertj.core.api.Assertions.assertThat;

import gcas.autopilot.Autopilot;
import gcas.autopilot.Command;
import gcas.autopilot.Guidance;
import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Bookmark;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Simulator;
import gcas.autopilot.loop.LoopState;
import gcas.autopilot.pilots.Guarded;
import gcas.autopilot.pilots.Script;
import gcas.model.Fault;
import gcas.model.State;
import gcas.model.Surface;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeAvailableTest {
  private static final State DIVE = start(500, 60, -30, 0, 4000);

  private static Trigger trigger(FlightPlan.Builder plan) {
    return new TimeAvailable().triggersOf(fly(plan)).get(0);
  }

  /** By another road: nobody flies until the tick, and the real autopilot recovers from there. */
  private static Outcome recoveringAt(FlightPlan plan, int tick) {
    Simulator simulator = new Simulator();
    FlightPlan rest = simulator.continuation(plan.toBuilder().guidance(Script.of()).build(), tick);
    return simulator.fly(rest.toBuilder().guidance(Cases.AT_ONCE).build()).outcome();
  }

  @Test
  void isTheLastTickFromWhichTheTrueAircraftClears() {
    Fault weak = new Fault.SurfaceLoss(0, Surface.ELEVATOR, 0.85);
    for (List<Fault> faults : List.of(List.<Fault>of(), List.of(weak))) {
      FlightPlan.Builder plan = unaware(DIVE).untilSeconds(15).faults(faults);
      Trigger trigger = trigger(plan);
      int last = trigger.change().tick() + Ticks.from(trigger.availableSeconds());
      assertThat(trigger.isNuisance()).isFalse();
      assertThat(recoveringAt(plan.build(), last)).isEqualTo(Outcome.COMPLETED);
      assertThat(recoveringAt(plan.build(), last + 1)).isEqualTo(Outcome.GROUND_CONTACT);
    }
  }

  @Test
  void isTheSameTogetherAloneAndForAPilotThatCannotBeCopied() {
    Command pushes = new Command.Reference(-1.5, 0, 0, 0.4);
    Autopilot plain =
        new Autopilot() {
          @Override
          public String decide(Tick tick) {
            return "push";
          }

          @Override
          public Command reference(double seconds, State state) {
            return pushes;
          }
        };
    FlightPlan.Builder plan = unaware(start(600, 0, 0, 0, 1500));
    Flight copied =
        fly(plan.guidance(new Guarded(Script.of(new Script.Row(0, pushes)), AutoGcas.DEFAULT)));
    Flight uncopied = fly(plan.guidance(new Guarded(Guidance.of(() -> plain), AutoGcas.DEFAULT)));
    Flight other = fly(plan.initial(LoopState.of(DIVE)).guidance(copied.plan().guidance()));
    List<Double> alone = available(new TimeAvailable().triggersOf(copied));

    assertThat(copied.notes(Bookmark.class)).hasSameSizeAs(alone).hasSizeGreaterThan(1);
    assertThat(uncopied.notes(Bookmark.class)).isEmpty();
    assertThat(available(new TimeAvailable().triggersOf(uncopied))).isEqualTo(alone);
    assertThat(available(new TimeAvailable().triggersOf(List.of(other, copied)).get(1)))
        .isEqualTo(alone);
  }

  private static List<Double> available(List<Trigger> triggers) {
    return triggers.stream().map(Trigger::availableSeconds).toList();
  }

  @Test
  void isNoneWhenItIsTooLate() {
    assertThat(trigger(unaware(start(700, 0, -60, 0, 500))).availableSeconds()).isZero();
  }

  @Test
  void aWideBufferMakesANuisance() {
    AutoGcas timid = new AutoGcas(AutoGcas.Settings.DEFAULT.withBufferFt(2000));
    assertThat(trigger(unaware(DIVE).guidance(timid)).isNuisance()).isTrue();
    assertThat(trigger(unaware(start(500, 0, 3, 0, 1000)).guidance(timid)).availableSeconds())
        .isEqualTo(TimeAvailable.MOST_SECONDS);
  }

  @Test
  void isFoundForEveryTriggerWithThePilotFlyingOn() {
    Script pushes = Script.of(new Script.Row(0, new Command.Reference(-1.5, 0, 0, 0.4)));
    Flight flight =
        fly(unaware(start(600, 0, 0, 0, 1500)).guidance(new Guarded(pushes, AutoGcas.DEFAULT)));
    assertThat(new TimeAvailable().triggersOf(flight))
        .hasSizeGreaterThan(1)
        .allSatisfy(trigger -> assertThat(trigger.availableSeconds()).isBetween(0.2, 1.2));
  }
}
