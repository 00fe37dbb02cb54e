package gcas.campaigns.envelope;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One axis of an envelope.
 *
 * @param values rising, in the units inside
 */
public record Sweep(Setting setting, List<Double> values) {
  private static final int MOST_POINTS = 1000;

  public Sweep {
    values = values.stream().distinct().sorted().toList();
    if (values.size() < 2) {
      throw new BadInputException(setting.path() + " needs two different values to be an axis");
    }
  }

  /** Evenly spaced over a distribution's span, ends included; or all the values of a list. */
  public static Sweep across(Variation variation, int points) {
    if (points < 2 || points > MOST_POINTS) {
      throw new BadInputException(
          "an axis must have from 2 to " + MOST_POINTS + " points, not " + points);
    }
    Distribution distribution = variation.distribution();
    return new Sweep(
        variation.setting(),
        distribution instanceof Distribution.Choice choice
            ? choice.values()
            : IntStream.range(0, points)
                .mapToObj(i -> variation.setting().check(distribution.across(i / (points - 1.0))))
                .toList());
  }

  /**
   * Reads {@code initial.theta=-80 deg..-10 deg}, or the path alone of a setting that the scenario
   * varies.
   */
  public static Sweep parse(String text, Scenario scenario, int points) {
    String[] parts = text.split("=", 2);
    Setting setting = scenario.setting(parts[0].strip());
    String example = "as in " + quote("initial.theta=-80 deg..-10 deg");
    if (parts.length == 1) {
      return across(
          scenario.variations().stream()
              .filter(variation -> variation.setting().equals(setting))
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          setting.path() + " is not under vary, so give its ends, " + example)),
          points);
    }
    String[] ends = parts[1].split("\\.{2,}|:", -1);
    if (ends.length != 2) {
      throw new BadInputException(quote(text) + " needs two ends, " + example);
    }
    double from = setting.parse(ends[0].strip());
    double to = setting.parse(ends[1].strip());
    Distribution span = new Distribution.Uniform(Math.min(from, to), Math.max(from, to));
    return across(new Variation(setting, span), points);
  }

  public int size() {
    return values.size();
  }
}
