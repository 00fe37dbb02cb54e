package gcas.scenarios.sections;

import gcas.autopilot.flight.FlightPlan;
import gcas.model.Ground;
import gcas.model.terrain.Ridge;
import gcas.model.terrain.Valley;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code ground} and {@code terrain}: its shape, and whether meeting it ends the flight. */
public final class GroundSection implements PlanPart {
  private static final String IGNORE = "ignore";
  private static final String ELEVATION = "elevation";
  private static final Range HEIGHTS = Range.between(0, 30_000);
  private static final Range WIDTHS = Range.between(1, 1e6);

  private enum Shape {
    FLAT,
    RIDGE,
    VALLEY
  }

  private final boolean ignored;
  private final PlanPart surface;

  public GroundSection(Section root, TerrainSection.LastMap lastMap) {
    Section ground = root.section("ground");
    Section terrain = root.section(TerrainSection.KEY);
    ignored = ground.word(Section.TYPE, List.of("stop", IGNORE)).equals(Optional.of(IGNORE));
    Optional<Shape> shape = terrain.choice(Section.TYPE, Shape.class);
    if (shape.isPresent() && terrain.has(TerrainSection.FILE)) {
      throw terrain.error(TerrainSection.FILE, "cannot stand beside a type; remove one");
    }
    if (shape.isPresent() || terrain.keys().isEmpty()) {
      Setting base = ground.number(ELEVATION, Dimension.LENGTH, InitialSection.ALTITUDES, 0);
      surface = generated(shape.orElse(Shape.FLAT), terrain, base);
    } else if (ground.has(ELEVATION)) {
      throw ground.error(ELEVATION, "cannot stand beside terrain from files; remove one");
    } else {
      surface = new TerrainSection(terrain, lastMap);
    }
  }

  private static PlanPart generated(Shape shape, Section terrain, Setting base) {
    if (shape == Shape.FLAT) {
      return (values, plan) -> plan.ground(new Ground.Flat(base.in(values)));
    }
    Setting height = terrain.number("height", Dimension.LENGTH, HEIGHTS, 2000);
    Setting width = terrain.number("width", Dimension.LENGTH, WIDTHS, 12_000);
    if (shape == Shape.RIDGE) {
      Setting distance =
          terrain.number("distance", Dimension.LENGTH, InitialSection.POSITIONS, 15_000);
      return (v, plan) ->
          plan.ground(new Ridge(base.in(v), height.in(v), width.in(v), distance.in(v)));
    }
    Setting bend = terrain.number("bend", Dimension.LENGTH, Range.within(20_000), 6000);
    return (v, plan) -> plan.ground(new Valley(base.in(v), height.in(v), width.in(v), bend.in(v)));
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    surface.apply(values, plan.ignoresGround(ignored));
  }

  @Override
  public void check(FlightPlan plan) {
    surface.check(plan);
  }

  @Override
  public List<FlightFigure> figures() {
    return surface.figures();
  }

  @Override
  public Map<Path, List<Path>> tiles() {
    return surface.tiles();
  }
}
