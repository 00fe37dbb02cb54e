package gcas.reports.replay;

import gcas.reports.kit.Page;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.review.LogReview;
import java.util.List;

/** The part of a flight's page that plays it back in three dimensions. */
public final class ReplayPanel {
  /** Joined into one script, so each may use those before it. */
  private static final List<String> SCRIPTS =
      List.of(
          "vectors.js",
          "scene.js",
          "ground.js",
          "camera.js",
          "painter.js",
          "instruments.js",
          "player.js");

  private ReplayPanel() {}

  public static void addTo(Page page, ScenarioRun run) {
    addTo(page, new Scene(run));
  }

  /** Adds nothing for a log that says neither where its aircraft was nor how it stood. */
  public static void addTo(Page page, String name, LogReview review, List<Event> events) {
    if (review.path().isPresent()) {
      addTo(page, new Scene(name, review, events));
    }
  }

  private static void addTo(Page page, Scene scene) {
    page.scripted(ReplayPanel.class, "replay.html", "replay.css", SCRIPTS, SceneJson.of(scene));
  }
}
