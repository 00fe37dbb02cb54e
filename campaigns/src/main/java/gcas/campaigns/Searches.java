package gcas.campaigns;

import gcas.autopilot.flight.FlightPlan;
import gcas.io.BadInputException;
import gcas.model.Draws;
import gcas.scenarios.DrawsSection;
import gcas.scenarios.Scenario;
import java.util.Random;
import org.hipparchus.special.Erf;

/** What the campaigns that choose their own flights share. */
public final class Searches {
  private static final long LARGEST_BUDGET = 1_000_000_000_000L;

  private Searches() {}

  /** Refuses a budget out of range, and a scenario whose flights would all be the same. */
  public static void check(Scenario scenario, long budget) {
    if (budget < 1 || budget > LARGEST_BUDGET) {
      throw new BadInputException(
          "the budget must be from 1 to " + LARGEST_BUDGET + " flights, not " + budget);
    }
    FlightPlan plan = scenario.plan();
    if (!plan.draws().given().isEmpty()) {
      throw new BadInputException(
          scenario.name() + " fixes its noise under draws; to search it, add --set draws=");
    }
    if (scenario.varied().isEmpty() && DrawsSection.streamsOf(plan).isEmpty()) {
      throw new BadInputException(
          "nothing varies in "
              + scenario.name()
              + "; give it a vary section, as in"
              + " --set vary.initial.alt=\"{uniform: [2000 ft, 4000 ft]}\"");
    }
  }

  /** The share of a normal distribution that lies below so many standard deviations. */
  public static double shareBelow(double deviations) {
    return 0.5 * Erf.erfc(-deviations / Math.sqrt(2));
  }

  /** A generator that is the same on every Java, and unrelated for neighbouring seeds. */
  public static Random random(long seed) {
    return new Random(
        Double.doubleToLongBits(new Draws(seed, 0).uniform(Draws.stream("search"), 0)));
  }
}
