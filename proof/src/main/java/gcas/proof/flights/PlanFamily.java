package gcas.proof.flights;

import static gcas.proof.flights.Parameter.AIRCRAFT_GRAVITY;
import static gcas.proof.flights.Parameter.AIRCRAFT_SCALE_CL;
import static gcas.proof.flights.Parameter.AIRCRAFT_SCALE_CM;
import static gcas.proof.flights.Parameter.AIRCRAFT_SCALE_CN;
import static gcas.proof.flights.Parameter.AIRCRAFT_SCALE_CX;
import static gcas.proof.flights.Parameter.AIRCRAFT_SCALE_CY;
import static gcas.proof.flights.Parameter.AIRCRAFT_SCALE_CZ;
import static gcas.proof.flights.Parameter.AIRCRAFT_WEIGHT;
import static gcas.proof.flights.Parameter.AIRCRAFT_XCG;
import static gcas.proof.flights.Parameter.AUTOPILOT_BANK_GAIN;
import static gcas.proof.flights.Parameter.AUTOPILOT_DECK;
import static gcas.proof.flights.Parameter.AUTOPILOT_LEVEL_BANK;
import static gcas.proof.flights.Parameter.AUTOPILOT_LEVEL_ROLL_RATE;
import static gcas.proof.flights.Parameter.AUTOPILOT_PULL_NZ;
import static gcas.proof.flights.Parameter.AUTOPILOT_PULL_TIME;
import static gcas.proof.flights.Parameter.AUTOPILOT_ROLL_DAMPING;
import static gcas.proof.flights.Parameter.AUTOPILOT_WAIT;
import static gcas.proof.flights.Parameter.GROUND_ELEVATION;

import gcas.autopilot.Signal;
import gcas.autopilot.design.GainRows;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.loop.Carryover;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.LoopState;
import gcas.autopilot.pilots.Gcas;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.model.Coefficients;
import gcas.model.Draws;
import gcas.model.Ground;
import gcas.model.Surface;
import gcas.proof.sets.AffineForm;
import gcas.proof.sets.LinearForm;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The flight plans that differ from one in some {@link Parameter}s, which are the inputs. */
public final class PlanFamily {
  /** In radians. It is short of 90°, near which the Euler rates have no bound. */
  public static final double STEEPEST_PITCH = Math.toRadians(89);

  private final FlightPlan usual;
  private final List<Parameter> inputs;

  // By parameter: its value in the usual plan, and its place among the inputs or -1.
  private final double[] values;
  private final int[] places;

  /** Takes a plan that flies {@link Gcas}. Only what {@link #plan} keeps of it is enclosed. */
  public PlanFamily(FlightPlan usual, List<Parameter> inputs) {
    this.usual = usual;
    this.inputs = List.copyOf(inputs);
    values = Arrays.stream(Parameter.values()).mapToDouble(each -> each.in(usual)).toArray();
    places = Arrays.stream(Parameter.values()).mapToInt(inputs::indexOf).toArray();
  }

  public FlightPlan usual() {
    return usual;
  }

  public List<Parameter> inputs() {
    return inputs;
  }

  /**
   * The flight that is enclosed where the inputs have these values. It is built afresh from the
   * parts that the enclosure reads, so a plan that has anything else in it is not equal to it.
   */
  public FlightPlan plan(double[] at) {
    ToDoubleFunction<Parameter> value =
        each -> places[each.ordinal()] < 0 ? values[each.ordinal()] : at[places[each.ordinal()]];
    double[] initial = Signal.STATES.stream().map(Parameter::initial).mapToDouble(value).toArray();
    Gcas.Settings settings =
        new Gcas.Settings(
            value.applyAsDouble(AUTOPILOT_WAIT),
            value.applyAsDouble(AUTOPILOT_DECK),
            value.applyAsDouble(AUTOPILOT_BANK_GAIN),
            value.applyAsDouble(AUTOPILOT_ROLL_DAMPING),
            value.applyAsDouble(AUTOPILOT_LEVEL_BANK),
            value.applyAsDouble(AUTOPILOT_LEVEL_ROLL_RATE),
            value.applyAsDouble(AUTOPILOT_PULL_NZ),
            value.applyAsDouble(AUTOPILOT_PULL_TIME));
    Map<String, InnerLoopGains> modeGains = new HashMap<>(usual.modeGains());
    modeGains.replaceAll((mode, gains) -> known(gains));
    return FlightPlan.builder(LoopState.of(initial).aircraft(), new Gcas(start(), settings))
        .initial(LoopState.of(initial))
        .aircraft(aircraft(value))
        .gains(known(usual.gains()))
        .modeGains(modeGains)
        .endTick(usual.endTick())
        .ground(new Ground.Flat(value.applyAsDouble(GROUND_ELEVATION)))
        // These three change nothing in a flight that has no actuators, contact or randomness.
        .carryover(usual.carryover().surfaces().map(Carryover::at).orElse(Carryover.NONE))
        .ignoresGround(usual.ignoresGround())
        .draws(new Draws(usual.draws().seed(), usual.draws().run()))
        .build();
  }

  private static InnerLoopGains known(InnerLoopGains gains) {
    return new InnerLoopGains(
        gains.trimAlpha(),
        gains.trimThrottle(),
        gains.trimElevatorDeg(),
        GainRows.pitch(GainRows.of(gains, Surface.ELEVATOR)),
        GainRows.lateral(GainRows.of(gains, Surface.AILERON)),
        GainRows.lateral(GainRows.of(gains, Surface.RUDDER)));
  }

  private Aircraft aircraft(ToDoubleFunction<Parameter> value) {
    Airframe frame = usual.aircraft().airframe();
    return new Aircraft(
        usual.aircraft().model(),
        usual.aircraft().data(),
        new Airframe(
            value.applyAsDouble(AIRCRAFT_WEIGHT),
            frame.inertia(),
            frame.geometry(),
            frame.travel()),
        value.applyAsDouble(AIRCRAFT_GRAVITY),
        value.applyAsDouble(AIRCRAFT_XCG),
        new Coefficients(
            value.applyAsDouble(AIRCRAFT_SCALE_CX),
            value.applyAsDouble(AIRCRAFT_SCALE_CY),
            value.applyAsDouble(AIRCRAFT_SCALE_CZ),
            value.applyAsDouble(AIRCRAFT_SCALE_CL),
            value.applyAsDouble(AIRCRAFT_SCALE_CM),
            value.applyAsDouble(AIRCRAFT_SCALE_CN)));
  }

  Gcas.Mode start() {
    return ((Gcas) usual.guidance()).start();
  }

  LinearForm linear(Parameter parameter) {
    int place = places[parameter.ordinal()];
    return place < 0 ? LinearForm.constant(values[parameter.ordinal()]) : LinearForm.input(place);
  }

  /** Given the forms of the inputs, and any form that shares their symbols. */
  AffineForm affine(Parameter parameter, AffineForm[] at, AffineForm any) {
    int place = places[parameter.ordinal()];
    return place < 0 ? any.constant(values[parameter.ordinal()]) : at[place];
  }
}
