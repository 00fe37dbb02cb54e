package gcas.scenarios.pilots;

import gcas.autopilot.avoidance.AutoGcas;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.flight.FlightPlan;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.Arrays;
import java.util.List;

/** Reads an autopilot of type {@code auto-gcas}. */
final class AutoGcasSection implements AutopilotSection {
  private final Mode start;
  private final Setting buffer;
  private final Setting slack;
  private final Setting pullNz;
  private final Setting alphaLimit;
  private final Setting climbAngle;
  private final Setting quietTime;
  private final Setting spread;
  private final boolean allowsForFaults;

  AutoGcasSection(Section auto) {
    AutoGcas.Settings usual = AutoGcas.Settings.DEFAULT;
    start = auto.choice("start", Mode.class).orElse(Mode.STANDBY);
    buffer = auto.number("buffer", Dimension.LENGTH, Range.between(0, 10_000), usual.bufferFt());
    slack = auto.number("slack", Dimension.LENGTH, Range.between(0, 10_000), usual.slackFt());
    pullNz = auto.number("pull_nz", Dimension.LOAD_FACTOR, Range.between(1, 8), usual.pullNz());
    alphaLimit = auto.number("alpha_limit", Dimension.ANGLE, degrees(10, 35), usual.alphaLimit());
    climbAngle = auto.number("climb_angle", Dimension.ANGLE, degrees(5, 45), usual.climbAngle());
    quietTime =
        auto.number("quiet_time", Dimension.TIME, Range.between(0, 30), usual.quietSeconds());
    spread = auto.number("spread", Dimension.NONE, Range.between(0, 0.5), usual.spread());
    allowsForFaults = auto.flag("allow_for_faults").orElse(usual.allowsForFaults());
  }

  private static Range degrees(double low, double high) {
    return Range.between(Math.toRadians(low), Math.toRadians(high));
  }

  @Override
  public AutoGcas guidance(double[] values, FlightPlan.Builder plan) {
    return AutoGcas.startingIn(
        start,
        new AutoGcas.Settings(
            buffer.in(values),
            slack.in(values),
            pullNz.in(values),
            alphaLimit.in(values),
            climbAngle.in(values),
            quietTime.in(values),
            spread.in(values),
            allowsForFaults));
  }

  @Override
  public List<FlightFigure> figures() {
    return new AvoidanceFigures().list();
  }

  @Override
  public List<String> modes() {
    return Arrays.stream(Mode.values()).map(Mode::label).toList();
  }
}
