package gcas.cli.output;

import gcas.io.Suggestions;
import gcas.scenarios.stl.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a command found, twice over: keys for scripts, and a few lines for people. */
public final class Summary {
  private static final int NARROWEST_LABEL = 16;

  /** Only a row has a label. */
  private record Line(@Nullable String label, String text) {}

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final List<Line> lines = new ArrayList<>();
  private boolean violated;

  /** Adds a key to the JSON. {@link Json} says what a value may be. */
  public Summary put(String key, @Nullable Object value) {
    values.put(key, value);
    return this;
  }

  public Summary line(String line) {
    lines.add(new Line(null, line));
    return this;
  }

  /** Adds a line whose value is aligned with those of the other rows. */
  public Summary row(String label, String value) {
    lines.add(new Line(label, value));
    return this;
  }

  /** Names the columns of an input that had no say in the result, if there are any. */
  public Summary unusedColumns(List<String> headings) {
    return headings.isEmpty()
        ? this
        : put("unused_columns", headings).row("columns not used", Suggestions.list(headings));
  }

  /** Adds the keys {@code verdict} and {@code reason}, and exit status 1 unless it passed. */
  public Summary verdict(Status verdict, String reason) {
    put("verdict", verdict).put("reason", verdict == Status.PASSED ? null : reason);
    return violatedIf(verdict != Status.PASSED);
  }

  /** Makes the exit status 1 if the condition holds. */
  public Summary violatedIf(boolean condition) {
    violated |= condition;
    return this;
  }

  public Map<String, @Nullable Object> values() {
    return Collections.unmodifiableMap(values);
  }

  public String json() {
    return Json.pretty(values);
  }

  public String text() {
    int width =
        lines.stream()
            .map(Line::label)
            .filter(Objects::nonNull)
            .mapToInt(String::length)
            .reduce(NARROWEST_LABEL, Math::max);
    StringBuilder text = new StringBuilder();
    for (Line line : lines) {
      String label = line.label();
      String start = label == null ? "" : "  " + label + " ".repeat(width + 1 - label.length());
      text.append(Terminal.oneLine(start + line.text())).append('\n');
    }
    return text.toString();
  }

  public ExitStatus status() {
    return violated ? ExitStatus.VIOLATION : ExitStatus.OK;
  }
}
