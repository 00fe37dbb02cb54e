package gcas.scenarios.sections;

import gcas.autopilot.flight.FlightPlan;
import gcas.io.BadInputException;
import gcas.model.air.AirVelocity;
import gcas.model.air.Gust;
import gcas.model.air.Turbulence;
import gcas.model.air.Wind;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import gcas.tables.TimeCurve;
import java.util.List;

/** Reads {@code wind} and {@code turbulence}. */
public final class AirSection implements PlanPart {
  private static final Range SPEEDS = Range.between(0, Wind.FASTEST);
  private static final Range COMPONENTS = Range.within(Wind.FASTEST);
  private static final Range BEARINGS = Range.within(Math.toRadians(720));

  /** A thinner layer could be crossed inside one step, unseen. */
  private static final Range DEPTHS = Range.between(100, 100_000);

  /** The keys of a level wind: a speed and a bearing, to which two components are added. */
  private record Level(Setting speed, Setting from, Setting north, Setting east) {
    static Level read(Section wind, double unlessGiven) {
      return new Level(
          wind.number("speed", Dimension.SPEED, SPEEDS, unlessGiven),
          wind.number("from", Dimension.ANGLE, BEARINGS, unlessGiven),
          wind.number("north", Dimension.SPEED, COMPONENTS, unlessGiven),
          wind.number("east", Dimension.SPEED, COMPONENTS, unlessGiven));
    }

    /** What is not given here is as in the other. */
    AirVelocity velocity(double[] values, Level other, double up) {
      AirVelocity blowing =
          AirVelocity.from(
              from.orElse(values, other.from.in(values)),
              speed.orElse(values, other.speed.in(values)));
      return new AirVelocity(
          blowing.north() + north.orElse(values, other.north.in(values)),
          blowing.east() + east.orElse(values, other.east.in(values)),
          up);
    }
  }

  private final String place;
  private final boolean blows;
  private final Level low;
  private final Level high;
  private final Setting up;
  private final Setting bottom;
  private final Setting depth;
  private final TimeCurves gust;
  private final Turbulence.Level turbulence;
  private final Setting scale;

  public AirSection(Section root, Mentions mentions) {
    place = root.place("wind");
    Section wind = root.section("wind");
    blows = wind.isOn(true, "steady", "none");
    low = Level.read(wind, 0);
    up = wind.number("up", Dimension.SPEED, COMPONENTS, 0);
    Section shear = wind.section("shear");
    high = Level.read(shear, Double.NaN);
    bottom = shear.number("bottom", Dimension.LENGTH, InitialSection.ALTITUDES, 0);
    depth = shear.number("depth", Dimension.LENGTH, DEPTHS, 2000);
    gust = new TimeCurves(wind.section("gust"));
    for (String axis : List.of("north", "east", "up")) {
      gust.read(axis, Dimension.SPEED, COMPONENTS);
    }

    Section gusts = root.section("turbulence");
    turbulence = gusts.choice(Section.TYPE, Turbulence.Level.class).orElse(Turbulence.Level.NONE);
    if (mentions.any("turbulence") && !gusts.has(Section.TYPE)) {
      throw gusts.missing(Section.TYPE, "moderate");
    }
    scale = gusts.number("scale", Dimension.NONE, Range.between(0, Turbulence.LARGEST_SCALE), 1);
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    AirVelocity below = low.velocity(values, low, up.in(values));
    AirVelocity above = high.velocity(values, low, up.in(values));
    Gust chosen = gust(values, plan);
    double fastest = Math.max(below.speed(), above.speed()) + chosen.fastest();
    if (fastest > Wind.FASTEST) {
      String speeds =
          Dimension.SPEED.brief(fastest) + "; the most is " + Dimension.SPEED.brief(Wind.FASTEST);
      throw new BadInputException("the wind adds up to " + speeds).at(place);
    }
    double base = bottom.in(values);
    plan.wind(
            (fastest == 0 && !chosen.isOn()) || !blows
                ? Wind.CALM
                : new Wind(below, above, base, base + depth.in(values), chosen))
        .turbulence(new Turbulence(turbulence, scale.in(values)));
  }

  private Gust gust(double[] values, FlightPlan.Builder plan) {
    if (gust.isEmpty()) {
      return Gust.NONE;
    }
    List<TimeCurve> axes = gust.in(values, plan);
    return new Gust(axes.get(0), axes.get(1), axes.get(2));
  }
}
