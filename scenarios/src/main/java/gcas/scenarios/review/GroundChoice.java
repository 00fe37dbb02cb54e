package gcas.scenarios.review;

import gcas.model.Ground;
import java.nio.file.Path;
import java.util.List;

/** What the user says of the ground under a logged flight. */
public sealed interface GroundChoice {
  /** Nothing: the log's own heights above the ground serve, or else sea level. */
  record Unsaid() implements GroundChoice {}

  /** Elevation files, or folders of them. */
  record Mapped(List<Path> files) implements GroundChoice {}

  /** Ground in the log's own north and east. */
  record Given(Ground ground, String description) implements GroundChoice {}
}
