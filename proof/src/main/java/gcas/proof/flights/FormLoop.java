package gcas.proof.flights;

import static gcas.proof.flights.FormPlant.across;
import static gcas.proof.flights.FormPlant.along;

import gcas.autopilot.Signal;
import gcas.autopilot.design.GainRows;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.pilots.Gcas;
import gcas.model.Surface;
import gcas.proof.sets.AffineForm;
import gcas.proof.sets.AffineForm.Turn;
import gcas.proof.sets.LinearForm;
import gcas.proof.sets.Polyline;
import gcas.proof.sets.SetDynamics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The closed loop in one mode, over affine forms: the reference, the inner loop and the plant. */
final class FormLoop implements SetDynamics {
  /** The first readings. After them come the feedback to each surface, and then any heading. */
  static final List<Signal> READ =
      List.of(
          Signal.VT,
          Signal.ALT,
          Signal.ALPHA,
          Signal.BETA,
          Signal.PHI,
          Signal.THETA,
          Signal.P,
          Signal.Q,
          Signal.R,
          Signal.POW);

  private static final Surface[] SURFACES = Surface.values();

  /** A step is shortened while a surface moves by more than twice this across its limit. */
  private static final double SWEEP_DEG = 0.5;

  private final PlanFamily family;
  private final FormPlant plant;
  private final Gcas.Mode mode;
  private final InnerLoopGains gains;
  private final Coordinates coordinates;
  private final double[] travel = new double[SURFACES.length];
  private final Polyline[] limits = new Polyline[SURFACES.length];

  // As of the last evaluation.
  private final AffineForm[] asked = new AffineForm[SURFACES.length];
  private @Nullable Evaluation last;
  private boolean onSeam;

  private record Evaluation(FormState x, FormPlant.Rates rates, Turn offTrim, AffineForm ps) {}

  FormLoop(
      PlanFamily family,
      FormPlant plant,
      Gcas.Mode mode,
      InnerLoopGains gains,
      Coordinates coordinates) {
    this.family = family;
    this.plant = plant;
    this.mode = mode;
    this.gains = gains.withoutLag();
    this.coordinates = coordinates;
    Arrays.setAll(travel, s -> family.usual().aircraft().airframe().travel().of(SURFACES[s]));
    Arrays.setAll(limits, s -> Polyline.clamp(-travel[s], travel[s]));
  }

  /** What a surface is asked for, in degrees: its trim less the gains times the states. */
  static LinearForm law(InnerLoopGains lagless, Surface surface, Coordinates coordinates) {
    double[] row = GainRows.of(lagless, surface);
    LinearForm law = LinearForm.constant(bias(lagless, surface));
    for (int i = 0; i < row.length; i++) {
      Signal input = GainRows.inputs(surface).get(i);
      law = input.isState() ? law.plus(-row[i], coordinates.of(input)) : law;
    }
    return law;
  }

  private static double bias(InnerLoopGains gains, Surface surface) {
    return surface == Surface.ELEVATOR
        ? gains.trimElevatorDeg() + gains.elevator().alpha() * gains.trimAlpha()
        : 0;
  }

  @Override
  public double[][] readings() {
    List<LinearForm> forms = new ArrayList<>(READ.stream().map(coordinates::of).toList());
    for (Surface surface : SURFACES) {
      forms.add(law(gains, surface, coordinates));
    }
    if (coordinates.navigates()) {
      forms.add(coordinates.of(Signal.PSI));
    }
    int states = coordinates.states().size();
    return forms.stream()
        .map(form -> Arrays.copyOf(form.onStates(), states))
        .toArray(double[][]::new);
  }

  @Override
  public void rates(AffineForm[] y, AffineForm[] inputs, AffineForm[] out) {
    FormState x =
        new FormState(
            y[0],
            y[2],
            y[3],
            y[4],
            y[5],
            y[6],
            y[7],
            y[8],
            y[1],
            y[9],
            deflection(Surface.ELEVATOR, y),
            deflection(Surface.AILERON, y),
            deflection(Surface.RUDDER, y),
            parameter -> family.affine(parameter, inputs, y[0]));
    FormPlant.Rates d = plant.rates(x);

    // Each integrator's rate is its quantity less its reference.
    // ps = p cos Δα + r sin Δα, where Δα is alpha less its trim, and nyr = ny + r.
    Turn offTrim = x.alpha().plus(-gains.trimAlpha()).turn();
    AffineForm ps = along(x.p(), x.r(), offTrim);
    AffineForm nzError =
        mode == Gcas.Mode.PULL ? d.nz().minus(x.value(Parameter.AUTOPILOT_PULL_NZ)) : d.nz();
    AffineForm psError = mode == Gcas.Mode.ROLL ? ps.minus(rollReference(x)) : ps;
    last = new Evaluation(x, d, offTrim, ps);

    int n = 0; // in the order of the coordinates
    out[n++] = d.vt();
    out[n++] = d.phi().plus(-coordinates.bankShare(), psError);
    out[n++] =
        d.theta()
            .minus(d.alpha())
            .plus(-coordinates.pitchShare(), nzError)
            .plus(coordinates.seatShare(), d.q());
    out[n++] = d.alt();
    out[n++] = d.pow();
    out[n++] = d.alpha();
    out[n++] = d.q();
    out[n++] = nzError;
    out[n++] = d.beta();
    out[n++] = d.r();
    out[n++] = d.p();
    out[n++] = d.ny().plus(x.r());
    out[n++] = psError;
    if (coordinates.navigates()) {
      System.arraycopy(FormPlant.navigation(x, y[y.length - 1], d.angles()), 0, out, n, 3);
    }
  }

  /** ps = -4 wrap(φ) - 2 p. Across a bank of 180°, wrap(φ) is anything between its two values. */
  private AffineForm rollReference(FormState x) {
    double lowTurn = turn(x.phi().low() - 1e-9);
    double highTurn = turn(x.phi().high() + 1e-9);
    onSeam = lowTurn != highTurn;
    AffineForm wrapped =
        x.phi().plus(-Math.PI * (lowTurn + highTurn)).widened(Math.PI * (highTurn - lowTurn));
    return wrapped
        .times(x.value(Parameter.AUTOPILOT_BANK_GAIN))
        .plus(x.p().times(x.value(Parameter.AUTOPILOT_ROLL_DAMPING)))
        .times(-1)
        .named();
  }

  /** How many whole turns an angle is from its wrapped value. */
  static double turn(double angle) {
    return Math.rint(angle / (2 * Math.PI));
  }

  private AffineForm deflection(Surface surface, AffineForm[] y) {
    int s = surface.ordinal();
    asked[s] = y[READ.size() + s].plus(bias(gains, surface));
    boolean free = asked[s].low() > -travel[s] && asked[s].high() < travel[s];
    return (free ? asked[s] : limits[s].at(asked[s])).named();
  }

  @Override
  public boolean sweptACorner(int time) {
    boolean swept = onSeam;
    for (int s = 0; s < asked.length; s++) {
      boolean straddles = Math.abs(Math.abs(asked[s].centre()) - travel[s]) < asked[s].radius();
      swept |= straddles && Math.abs(asked[s].coefficient(time)) > SWEEP_DEG;
    }
    return swept;
  }

  /** Whether the last evaluation was of a roll that may have had a bank of 180°. */
  boolean wasOnSeam() {
    return onSeam;
  }

  /** A signal that is not a state, as of the last evaluation. */
  AffineForm output(Signal signal) {
    Evaluation at = Objects.requireNonNull(last);
    FormState x = at.x();
    FormPlant.Rates d = at.rates();
    return switch (signal) {
      case ELEVATOR -> x.elevator();
      case AILERON -> x.aileron();
      case RUDDER -> x.rudder();
      case THROTTLE -> x.vt().constant(FormPlant.throttle(family.usual()));
      case NZ -> d.nz();
      case PS -> at.ps();
      case NYR -> d.ny().plus(x.r());
      case PS_DOT ->
          along(d.p(), d.r(), at.offTrim())
              .plus(d.alpha().times(across(x.p(), x.r(), at.offTrim())));
      default -> throw new IllegalArgumentException(signal + " is not enclosed");
    };
  }

  /**
   * The heights above ground that the last evaluation's flights would have after some time: flown
   * straight on, and with the acceleration that they have.
   */
  List<AffineForm> heightsAfter(double seconds) {
    Evaluation at = Objects.requireNonNull(last);
    AffineForm straight =
        at.x()
            .alt()
            .minus(at.x().value(Parameter.GROUND_ELEVATION))
            .plus(seconds, at.rates().alt());
    AffineForm bending = FormPlant.climbAcceleration(at.x(), at.rates());
    return List.of(straight, straight.plus(seconds * seconds / 2, bending));
  }
}
