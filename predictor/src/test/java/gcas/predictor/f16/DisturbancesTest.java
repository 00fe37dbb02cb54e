package gcas.predictor.f16;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.model.Actuators;
import gcas.model.AeroModel;
import gcas.model.Fault;
import gcas.model.Surface;
import gcas.model.air.Turbulence;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Prediction;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisturbancesTest {
  @Test
  void findsForItselfThatThereAreActuators() {
    Flight flight = Logs.fly(Logs.dive(true).actuators(Actuators.STANDARD));
    F16Monitor monitor = new F16Monitor(F16Prior.of(AeroModel.STEVENS));

    assertThat(Logs.alarms(Logs.follow(monitor, Logs.rows(flight))))
        .hasSameSizeAs(flight.switches());
    assertThat(monitor.fit().variant().actuators()).contains(Actuators.STANDARD);
    assertThat(monitor.health().faultSuspected()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void forecastsSanelyWhenToldOfActuatorsRightlyOrNot(boolean lagging, boolean noisy) {
    Flight flight = Logs.fly(Logs.dive(noisy).actuators(lagging ? Actuators.STANDARD : null));
    F16Prior told =
        new F16Prior(
            F16Prior.of(AeroModel.STEVENS).aircraft(),
            flight.plan().gains(),
            Optional.of(Actuators.STANDARD),
            Optional.empty());
    double[] alt = flight.measured(Signal.ALT);

    List<Prediction> predictions = Logs.follow(new F16Monitor(told), Logs.rows(flight));

    // Even an unforeseen 9 g moves the aircraft by under 150 ft in a second.
    for (int row = 1; row + Ticks.PER_SECOND < alt.length; row++) {
      assertThat(predictions.get(row - 1).forecast().orElseThrow().value())
          .isCloseTo(alt[row + Ticks.PER_SECOND], within(150.0));
    }
  }

  @ParameterizedTest
  @CsvSource({"true, NONE, true", "false, MODERATE, true", "false, MODERATE, false"})
  void findsAnElevatorLossAndBlamesNothingElse(
      boolean lagging, Turbulence.Level level, boolean noisy) {
    Turbulence air = Turbulence.of(level);
    Flight flight =
        Logs.fly(
            Logs.dive(noisy)
                .actuators(lagging ? Actuators.STANDARD : null)
                .turbulence(air)
                .faults(List.of(new Fault.SurfaceLoss(6, Surface.ELEVATOR, 0.3))));
    F16Prior prior =
        new F16Prior(
            F16Prior.of(AeroModel.STEVENS).aircraft(),
            flight.plan().gains(),
            flight.plan().actuators(),
            Optional.of(air).filter(Turbulence::isOn));

    List<Alarm> alarms = Logs.alarms(Logs.follow(new F16Monitor(prior), Logs.rows(flight)));

    assertThat(alarms).hasSize(flight.switches().size() + 1);
    assertThat(alarms)
        .filteredOn(alarm -> !alarm.cause().equals(Alarm.COMMAND))
        .singleElement()
        .matches(alarm -> alarm.cause().equals("elevator"))
        .matches(alarm -> alarm.seconds() > 6 && alarm.seconds() < 7);
  }
}
