package gcas.scenarios.formats;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.io.Suggestions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The aircraft in a Tacview recording, and the point that their positions count from. */
final class AcmiRoster {
  private static final int MOST_OBJECTS = 200_000;
  private static final List<String> LABELS = List.of("Name", "Pilot", "CallSign", "Registration");
  private static final List<String> KEPT =
      Stream.concat(LABELS.stream(), Stream.of("Type", "Importance")).toList();

  /**
   * One object, from its first line until it is removed.
   *
   * @param key its id, with a count if that id has been used before, as in {@code d01/2}
   */
  record Member(String id, String key, long firstLine, Map<String, String> properties) {
    boolean isAircraft() {
      return properties
          .getOrDefault("Type", "Air")
          .matches("(?i)(?!.*Parachutist)(.*\\+)?(Air|FixedWing|Rotorcraft)(\\+.*)?");
    }

    double importance() {
      return Numbers.parse(properties.getOrDefault("Importance", "0"));
    }

    Stream<String> labels() {
      return LABELS.stream().filter(properties::containsKey).map(properties::get);
    }

    @Override
    public String toString() {
      return key
          + Optional.of(labels().collect(Collectors.joining(", ")))
              .filter(all -> !all.isEmpty())
              .map(all -> " (" + all + ")")
              .orElse("");
    }
  }

  private final AcmiFile file;
  private final Map<String, Member> present = new HashMap<>();
  private final Map<String, Integer> timesUsed = new HashMap<>();
  private final List<Member> members = new ArrayList<>();
  private final Map<String, Double> reference = new HashMap<>();

  AcmiRoster(AcmiFile file) {
    this.file = file;
    file.forEach(this::add);
    members.addAll(present.values());
    members.sort(Comparator.comparingLong(Member::firstLine));
  }

  private void add(AcmiFile.Entry entry) {
    String text = entry.text();
    if (entry.id().equals("0")) {
      entry.properties().forEach((name, value) -> addReference(entry, name, value));
    } else if (text == null) {
      // Shells and flares come and go by the million, and are forgotten.
      Member gone = present.remove(entry.id());
      if (gone != null && gone.isAircraft()) {
        members.add(gone);
        timesUsed.merge(entry.id(), 1, Integer::sum);
      }
    } else {
      Member member = present.computeIfAbsent(entry.id(), id -> newMember(entry));
      if (text.indexOf(',') >= 0 || !text.startsWith("T=")) {
        Map<String, String> properties = entry.properties();
        properties.keySet().retainAll(KEPT);
        member.properties.putAll(properties);
      }
    }
  }

  private Member newMember(AcmiFile.Entry first) {
    if (present.size() + members.size() >= MOST_OBJECTS) {
      throw file.error(
          first.line(), "the recording has more than " + MOST_OBJECTS + " objects, the limit");
    }
    int before = timesUsed.getOrDefault(first.id(), 0);
    return new Member(
        first.id(),
        first.id() + (before == 0 ? "" : "/" + (before + 1)),
        first.line(),
        new HashMap<>());
  }

  private void addReference(AcmiFile.Entry entry, String name, String value) {
    if (name.matches("ReferenceL(at|ong)itude")) {
      reference.put(name, AcmiLog.number(file, entry, value));
    }
  }

  /** In degrees: that of {@code Latitude} or {@code Longitude}. */
  double reference(String coordinate) {
    return reference.getOrDefault("Reference" + coordinate, 0.0);
  }

  /** By its id, name, pilot or call sign; or else the only aircraft, or the most important. */
  Member choose(Optional<String> wanted) {
    List<Member> aircraft = members.stream().filter(Member::isAircraft).toList();
    List<Member> fitting;
    if (wanted.isPresent()) {
      Predicate<String> isWanted = wanted.get().strip()::equalsIgnoreCase;
      fitting = members.stream().filter(each -> isWanted.test(each.key)).toList();
      if (fitting.isEmpty()) {
        fitting = aircraft.stream().filter(each -> each.labels().anyMatch(isWanted)).toList();
      }
    } else {
      // A simulator marks the aircraft of the player who made the recording.
      double most = aircraft.stream().mapToDouble(Member::importance).max().orElse(0);
      fitting = aircraft.stream().filter(each -> !(each.importance() < most)).toList();
    }
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    List<String> choices =
        (fitting.isEmpty() ? aircraft : fitting).stream().map(Member::toString).toList();
    String complaint =
        fitting.isEmpty()
            ? "it has no aircraft" + wanted.map(name -> " called " + quote(name)).orElse("")
            : "it has "
                + fitting.size()
                + " aircraft"
                + wanted.map(name -> " called " + quote(name)).orElse("");
    throw new BadInputException(
            complaint
                + (choices.isEmpty()
                    ? ""
                    : "; choose with --aircraft and an id: " + Suggestions.list(choices)))
        .at(file.path().toString());
  }

  /** The aircraft but this one. */
  List<String> others(Member chosen) {
    return members.stream()
        .filter(each -> each.isAircraft() && !each.equals(chosen))
        .map(Member::toString)
        .toList();
  }
}
