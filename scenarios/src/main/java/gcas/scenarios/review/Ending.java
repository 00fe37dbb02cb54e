package gcas.scenarios.review;

import gcas.autopilot.Signal;
import gcas.autopilot.limits.LastSeconds;
import gcas.io.Numbers;
import gcas.scenarios.stl.Status;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * What a logged flight's heights show, apart from any requirement.
 *
 * @param reason why it failed or is undecided; for one that passes, any remark
 * @param impactSeconds when it hit the ground
 */
public record Ending(Status verdict, String reason, OptionalDouble impactSeconds) {
  // No landing is made faster than this, or harder.
  private static final double FASTEST_LANDING = 350;
  private static final double HARDEST_LANDING = 15;

  /** Twice any approach. A log that ends so steeply may have met ground that we do not know of. */
  private static final double DIVE = Math.toRadians(10);

  /** A satellite's altitude and a map's can disagree by nearly this much. */
  private static final double DEEPEST_ERROR_FT = 200;

  private static final double MOMENT_SECONDS = 0.25;

  static Ending undecided(String reason) {
    return new Ending(Status.UNDECIDED, reason, OptionalDouble.empty());
  }

  static Ending of(FilledPath path, GroundBelow ground) {
    double[] agl = ground.agl();
    double[] times = path.clock.times();
    int last = times.length - 1;
    // A log stops at the row before an impact.
    double step = last == 0 ? 0 : Math.min(MOMENT_SECONDS, times[last] - times[last - 1]);
    String remark = "";
    for (int row = 0; row <= last; row++) {
      boolean arrives = agl[row] <= 0 && !(row > 0 && agl[row - 1] <= 0);
      if (arrives || (row == last && agl[row] > 0 && agl[row] <= step * closing(path, agl, row))) {
        double late = arrives ? 0 : agl[row] / closing(path, agl, row);
        String when = "at " + seconds(times[row] + late);
        if (isGentle(path, agl, row)) {
          remark =
              remark.isEmpty()
                  ? "it is on the ground " + when + ", as gently as in a landing"
                  : remark;
        } else if (ground.source() == GroundBelow.Source.ASSUMED) {
          return undecided("it reaches sea level " + when + ", which may or may not be the ground");
        } else {
          return new Ending(
              Status.FAILED, "it hit the ground " + when, OptionalDouble.of(times[row] + late));
        }
      }
    }
    String doubt = doubt(path, ground);
    return doubt.isEmpty()
        ? new Ending(Status.PASSED, remark, OptionalDouble.empty())
        : undecided(doubt);
  }

  private static String doubt(FilledPath path, GroundBelow ground) {
    double[] agl = ground.agl();
    int last = agl.length - 1;
    if (ground.source() == GroundBelow.Source.ASSUMED) {
      Ned velocity = path.velocity(last);
      if (velocity.down() > Math.max(HARDEST_LANDING, velocity.length() * Math.sin(DIVE))) {
        return "the log ends in a dive at "
            + Math.round(velocity.down())
            + " ft/s, and may have met higher ground";
      }
    } else {
      for (int row = 0; row <= last; row++) {
        if (!(agl[row] > -DEEPEST_ERROR_FT)) {
          String where =
              Double.isNaN(agl[row]) ? "over unknown ground" : "far below the ground given";
          return "at " + seconds(path.clock.times()[row]) + " it is " + where;
        }
      }
    }
    return !isGentle(path, agl, last) && agl[last] > 0 && isAboutToHit(path, ground)
        ? "the log ends within 2 s of hitting the ground"
        : "";
  }

  private static boolean isAboutToHit(FilledPath path, GroundBelow ground) {
    int last = ground.agl().length - 1;
    double ahead = LastSeconds.LOOK_AHEAD_SECONDS;
    Ned place =
        new Ned(
            path.column(Signal.PN)[last],
            path.column(Signal.PE)[last],
            -path.column(Signal.ALT)[last]);
    return ground.source() == GroundBelow.Source.GIVEN
        ? IntStream.rangeClosed(1, 100)
            .mapToObj(part -> place.plus(ahead * part / 100, path.velocity(last)))
            .anyMatch(
                at -> GroundBelow.above(ground.surface(), at.north(), at.east(), -at.down()) <= 0)
        : ground.agl()[last] <= ahead * closing(path, ground.agl(), last);
  }

  private static boolean isGentle(FilledPath path, double[] agl, int row) {
    return path.velocity(row).length() < FASTEST_LANDING
        && !(closing(path, agl, row) > HARDEST_LANDING);
  }

  /** How fast the height has been shrinking. Later rows may be those of a wreck. */
  private static double closing(FilledPath path, double[] agl, int row) {
    double[] times = path.clock.times();
    int before = path.clock.rowAt(times[row] - MOMENT_SECONDS);
    return before == row ? 0 : (agl[before] - agl[row]) / (times[row] - times[before]);
  }

  static String seconds(double seconds) {
    return Numbers.exact(Math.rint(100 * seconds) / 100) + " s";
  }
}
