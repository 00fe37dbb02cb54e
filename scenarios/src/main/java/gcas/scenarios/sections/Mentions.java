package gcas.scenarios.sections;

import gcas.scenarios.settings.Document;
import gcas.scenarios.vary.VarySection;

/** Tells which optional parts a scenario uses, by writing them or by varying a setting in them. */
public record Mentions(Document document, String prefix) {
  public Mentions(Document document) {
    this(document, "");
  }

  /** For the keys under a heading. */
  public Mentions under(String... keys) {
    return new Mentions(document, prefix + String.join(".", keys) + ".");
  }

  public boolean any(String... keys) {
    String path = prefix + String.join(".", keys);
    return document.has(path)
        || document.keys(VarySection.KEY).stream().anyMatch(key -> key.startsWith(path + "."));
  }
}
