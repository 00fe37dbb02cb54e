package gcas.reports;

import gcas.campaigns.Case;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Page;
import gcas.reports.kit.Tone;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.List;

/** What the reports of many flights share: how they show inputs, and link to single flights. */
final class CampaignParts {
  private CampaignParts() {}

  /** A setting's path and the unit that people use for it, such as "initial.phi (deg)". */
  static String label(Setting setting) {
    String unit = setting.dimension().customary().symbol();
    return unit.isEmpty() ? setting.path() : setting.path() + " (" + unit + ")";
  }

  /** A value in the unit of its {@link #label}. */
  static double shown(Setting setting, double value) {
    Dimension dimension = setting.dimension();
    return dimension.fromInside(value, dimension.customary());
  }

  static List<Object> shown(List<Setting> settings, Case flown) {
    List<Object> cells = new ArrayList<>();
    for (int i = 0; i < settings.size(); i++) {
      cells.add(shown(settings.get(i), flown.values()[i]));
    }
    return cells;
  }

  /** The value that each case has for the setting, which is at this index. */
  static double[] shown(Setting setting, List<Case> cases, int index) {
    return cases.stream().mapToDouble(flown -> shown(setting, flown.values()[index])).toArray();
  }

  /** A link from the page to a flight's report, which is flown when the page is written. */
  static Cell linkToFlight(Page from, String text, Scenario flight, String relativePath) {
    return from.link(text, relativePath, () -> FlightReport.of(ScenarioRun.of(flight)));
  }

  /** The colour of a search's answer. */
  static Tone tone(boolean failed, long undecided) {
    return failed ? Tone.BAD : undecided > 0 ? Tone.DOUBTFUL : Tone.GOOD;
  }
}
