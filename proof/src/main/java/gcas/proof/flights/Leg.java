package gcas.proof.flights;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.limits.LastSeconds;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.pilots.Gcas;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Envelope;
import gcas.model.Surface;
import gcas.model.lanes.Atmosphere;
import gcas.proof.sets.AffineForm;
import gcas.proof.sets.LinearForm;
import gcas.proof.sets.Neighbourhood;
import gcas.proof.sets.NotEnclosed;
import gcas.proof.sets.SetFlow;
import gcas.proof.sets.Span;
import gcas.proof.sets.Zonotope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Carries a set of flights through one mode, from the tick at which each entered it, and checks all
 * that a flight must do to pass. A mode's law does not depend on the time, so flights that entered
 * at different ticks are carried together.
 */
final class Leg {
  /**
   * Flights at the tick on which they enter a mode, after its decision.
   *
   * @param set in plain coordinates
   * @param firstTick the earliest tick that this may be, as the last is the latest
   */
  record Entry(Zonotope set, int firstTick, int lastTick) {}

  private static final double DEGREE = Math.PI / 180;

  /** An error of this size in alpha or beta feeds itself faster than the inner loop damps it. */
  private static final double HOPELESS = 2 * DEGREE;

  private final CellEnclosure cell;
  private final PlanFamily family;
  private final Gcas.Mode mode;
  private final Entry entry;
  private final Coordinates held;
  private final Zonotope set;
  private final FormLoop loop;
  private final SetFlow flow;
  private final Tube tube;
  private final double[] blame;
  private final List<LinearForm> gauges;

  private boolean evaluated;
  private boolean metSeam;

  /** The tube and the blame are added to. */
  Leg(CellEnclosure cell, Gcas.Mode mode, Entry entry, Tube tube, double[] blame) {
    this.cell = cell;
    this.mode = mode;
    this.entry = entry;
    this.tube = tube;
    this.blame = blame;
    family = cell.family;
    held = coordinates();
    set = entry.set().map(held.holding(cell.plain::of));
    InnerLoopGains gains = family.usual().gainsIn(mode.label());
    loop = new FormLoop(family, cell.plant, mode, gains, held);
    flow = new SetFlow(set, loop, cell.care);
    gauges = gauges(gains.withoutLag());
  }

  /**
   * The bank follows ∫ps, and the flight path turns by g ∫nz / vt less the seat's part in nz. A
   * dive gathers about a tenth more speed.
   */
  private Coordinates coordinates() {
    double vt = 1.1 * Math.max(100, entry.set().range(cell.plain.of(Signal.VT)).middle());
    double damping = entry.set().range(family.linear(Parameter.AUTOPILOT_ROLL_DAMPING)).middle();
    return new Coordinates(
        cell.plain.states(),
        mode == Gcas.Mode.ROLL ? 1 / (1 + damping) : 1,
        Aircraft.STANDARD_GRAVITY / vt,
        family.usual().aircraft().airframe().geometry().seatAheadFt() / vt);
  }

  /** In each of these units a width costs about as much tightness. They only choose the cuts. */
  private List<LinearForm> gauges(InnerLoopGains lagless) {
    return List.of(
        FormLoop.law(lagless, Surface.ELEVATOR, held),
        FormLoop.law(lagless, Surface.AILERON, held).times(1 / 2.0),
        held.of(Signal.ALPHA).times(1 / (0.5 * DEGREE)),
        held.of(Signal.THETA).times(1 / (6 * DEGREE)),
        held.of(Signal.PHI).times(1 / (6 * DEGREE)),
        held.of(Signal.VT).times(1 / 10.0),
        held.of(Signal.ALT).times(1 / 1000.0));
  }

  /**
   * Gives the flights that leave the mode, tick by tick, with the gains of this one.
   *
   * @throws Obstacle if some flight cannot be shown to pass while in it
   */
  List<Entry> fly() {
    List<Entry> exits = new ArrayList<>();
    ModeSwitch autopilot = new ModeSwitch(family, mode, held);
    int end = family.usual().endTick();
    try {
      for (int ticks = 0; ; ticks++) {
        int first = entry.firstTick() + ticks;
        int last = Math.min(end, entry.lastTick() + ticks);
        if (ticks > 0) {
          flow.advance(Ticks.LENGTH_SECONDS);
          metSeam |= loop.wasOnSeam();
          checkSinceLastTick();
          ModeSwitch.Decision decision = autopilot.decide(set, ticks, flow::mostRise);
          decision.leaving().ifPresent(leaving -> exits.add(new Entry(leaving, first, last)));
          if (!decision.anyStay()) {
            return exits;
          }
        }
        checkTick(first, last);
        weighInputs();
        if (first == end) {
          return exits;
        }
        cell.spendTick();
      }
    } catch (NotEnclosed e) {
      metSeam |= loop.wasOnSeam();
      weighInputs();
      throw obstacle(Obstacle.Kind.WIDTH, e.reason(), LinearForm.constant(0));
    }
  }

  /** The ground and the model's envelope hold between ticks too. */
  private void checkSinceLastTick() {
    if (error(Signal.ALPHA) > HOPELESS || error(Signal.BETA) > HOPELESS) {
      throw new NotEnclosed("the enclosure grows too wide");
    }
    Span alt = passedThrough(Signal.ALT);
    tube.includeAltitude(alt.low());
    LinearForm ground = family.linear(Parameter.GROUND_ELEVATION);
    Span height = alt.plus(-set.range(ground).high());
    require(height, 0, Double.POSITIVE_INFINITY, form(Signal.AGL), "the ground may be met");
    String envelope = "the model's envelope may be left";
    Span alpha = passedThrough(Signal.ALPHA);
    require(alpha, Envelope.LOWEST_ALPHA, Envelope.HIGHEST_ALPHA, form(Signal.ALPHA), envelope);
    Span beta = passedThrough(Signal.BETA);
    require(beta, -Envelope.LARGEST_BETA, Envelope.LARGEST_BETA, form(Signal.BETA), envelope);
    if (family.usual().aircraft().model() != AeroModel.AEROBENCH) {
      double below = Double.NEGATIVE_INFINITY;
      require(alt, below, Envelope.HIGHEST_ALT_FT, form(Signal.ALT), "50,000 ft may be passed");
      Span mach = Span.around(Atmosphere.mach(passedThrough(Signal.VT).high(), alt.high()), 1e-12);
      require(mach, below, Envelope.HIGHEST_MACH, form(Signal.VT), "Mach 1 may be passed");
    }
  }

  private double error(Signal state) {
    return flow.neighbourhood().error(FormLoop.READ.indexOf(state));
  }

  private Span passedThrough(Signal state) {
    return flow.passedThrough(FormLoop.READ.indexOf(state));
  }

  /**
   * Records a row, which is any of those from the first to the last, and holds it to the claims.
   */
  private void checkTick(int first, int last) {
    evaluated = false;
    for (Signal signal : tube.signals()) {
      LinearForm form = form(signal);
      Span values = cell.asRecorded(signal, set.range(form));
      tube.include(signal, first, last, values);
      for (Claim claim : cell.claims) {
        if (claim.signal() == signal && claim.firstTick() <= last && first <= claim.lastTick()) {
          require(values, claim.above(), claim.below(), form, claim.wording() + " may fail");
        }
      }
    }
    if (last == family.usual().endTick()) {
      checkLastSeconds();
    }
    cell.watcher.saw(mode, first, last, set, this::form);
  }

  /** The lower of the two paths ahead bends down, so it is lowest at one of its ends. */
  private void checkLastSeconds() {
    evaluate();
    tube.includeAltitude(set.range(form(Signal.ALT)).low());
    List<LinearForm> heights = new ArrayList<>(List.of(form(Signal.AGL)));
    for (AffineForm height : loop.heightsAfter(LastSeconds.LOOK_AHEAD_SECONDS)) {
      heights.add(flow.neighbourhood().linear(height));
    }
    for (LinearForm height : heights) {
      String reason = "a flight may be stopped within 2 s of the ground";
      require(set.range(height), 0, Double.POSITIVE_INFINITY, height, reason);
    }
  }

  private LinearForm form(Signal signal) {
    if (signal.isState()) {
      return held.of(signal);
    }
    if (signal == Signal.AGL) {
      return held.of(Signal.ALT).minus(family.linear(Parameter.GROUND_ELEVATION));
    }
    evaluate();
    return flow.neighbourhood().linear(loop.output(signal));
  }

  private void evaluate() {
    if (!evaluated) {
      Neighbourhood near = flow.neighbourhood();
      loop.rates(near.readings(), near.inputs(), new AffineForm[held.states().size()]);
      evaluated = true;
    }
  }

  /** The form rises with the values. */
  private void require(Span values, double above, double below, LinearForm form, String reason) {
    if (!(values.low() > above)) {
      throw obstacle(Obstacle.Kind.LIMIT, reason, form.times(-1));
    }
    if (!(values.high() < below)) {
      throw obstacle(Obstacle.Kind.LIMIT, reason, form);
    }
  }

  /** The form is higher for a flight that is worse. */
  private Obstacle obstacle(Obstacle.Kind kind, String reason, LinearForm harm) {
    double[] suspect = set.effects(harm);
    Arrays.setAll(
        suspect,
        i ->
            suspect[i] > 0
                ? set.input(i).high()
                : suspect[i] < 0 ? set.input(i).low() : set.input(i).middle());
    if (!metSeam) {
      return new Obstacle(kind, reason, suspect, blame);
    }
    double[] bank = entry.set().effects(cell.plain.of(Signal.PHI));
    return new Obstacle(
        Obstacle.Kind.SEAM,
        "a roll may pass through a bank of 180°, where the autopilot's law jumps",
        suspect,
        Arrays.stream(bank).map(Math::abs).toArray());
  }

  /** Errors grow with the square of a width, so each input is blamed for that of its own. */
  private void weighInputs() {
    double[] widths = new double[blame.length];
    for (LinearForm gauge : gauges) {
      double[] effects = set.effects(gauge);
      Arrays.setAll(widths, i -> widths[i] + Math.abs(effects[i]));
    }
    Arrays.setAll(blame, i -> blame[i] + widths[i] * widths[i]);
  }
}
