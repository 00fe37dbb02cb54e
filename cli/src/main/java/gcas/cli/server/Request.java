package gcas.cli.server;

import static gcas.io.Suggestions.quote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import gcas.cli.output.Failures;
import gcas.cli.output.Packed;
import gcas.io.BadInputException;
import gcas.io.BoundedJson;
import gcas.scenarios.pilots.PolicySource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One line sent to the server. A key whose value is null counts as left out. */
final class Request {
  private static final JsonMapper READER =
      JsonMapper.builder(BoundedJson.factory())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private static final String EXAMPLE = "{\"op\": \"run\", \"scenario\": \"dive\"}";

  private final JsonNode fields;
  private Optional<Packed.Width> packing = Optional.empty();
  private PolicySource policies = PolicySource.NONE;

  private Request(JsonNode fields) {
    this.fields = fields;
  }

  /** Gives nothing for a blank line. */
  static Optional<Request> parse(byte[] line) {
    JsonNode fields;
    try {
      fields = READER.readTree(line);
    } catch (StreamConstraintsException e) {
      throw BoundedJson.tooLarge(e);
    } catch (IOException e) {
      String why = e instanceof JsonProcessingException json ? json.getOriginalMessage() : "" + e;
      throw new BadInputException("the line is not JSON: " + why.split(": | \\(", 2)[0], e);
    }
    if (!fields.isObject() && !fields.isMissingNode()) {
      throw new BadInputException("a request is one JSON object a line, such as " + EXAMPLE);
    }
    return fields.isObject() ? Optional.of(new Request(fields)) : Optional.empty();
  }

  /** Refuses any key but these and those that every request may have. Call it first. */
  void allow(String... keys) {
    List<String> known =
        Stream.concat(Stream.of(keys), Stream.of("op", "id", "packed", "policies")).toList();
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      if (!known.contains(field.getKey())) {
        throw Failures.unknown("key", field.getKey(), known);
      }
    }
    packing = choice("packed", Packed.Width.class);
  }

  void offer(PolicySource offered) {
    policies = offered;
  }

  /** Those that the client computes. */
  PolicySource policies() {
    return policies;
  }

  BadInputException missing(String key) {
    return new BadInputException("the request needs the key " + quote(key) + ", as in " + EXAMPLE);
  }

  Optional<JsonNode> get(String key) {
    return Optional.ofNullable(fields.get(key)).filter(value -> !value.isNull());
  }

  Optional<String> text(String key) {
    return get(key, JsonNode::isTextual, "text").map(JsonNode::asText);
  }

  Optional<List<String>> texts(String key) {
    Predicate<JsonNode> fits =
        list -> list.isArray() && list.valueStream().allMatch(JsonNode::isTextual);
    return get(key, fits, "a list of texts")
        .map(list -> list.valueStream().map(JsonNode::asText).toList());
  }

  boolean flag(String key) {
    return get(key, JsonNode::isBoolean, "true or false").map(JsonNode::asBoolean).orElse(false);
  }

  Optional<Long> whole(String key) {
    return get(key, Request::isWhole, "a whole number").map(JsonNode::asLong);
  }

  Optional<Integer> count(String key, int most) {
    Predicate<JsonNode> fits = n -> isWhole(n) && n.asLong() >= 1 && n.asLong() <= most;
    return get(key, fits, "a whole number from 1 to " + most).map(JsonNode::asInt);
  }

  <E extends Enum<E>> Optional<E> choice(String key, Class<E> type) {
    List<E> constants = List.of(type.getEnumConstants());
    List<String> words = constants.stream().map(c -> c.name().toLowerCase(Locale.ROOT)).toList();
    return text(key).map(word -> constants.get(place(key, word, words)));
  }

  /** The headings that {@code signals} picks, each by itself or by its bare name. */
  Optional<List<WantedColumn>> signals(List<String> headings) {
    return get("signals", JsonNode::isArray, "a list, such as [\"t_s\", \"alt_ft\"]")
        .map(
            list ->
                list.valueStream()
                    .map(name -> WantedColumn.named(name.asText(), headings))
                    .sorted(Comparator.comparingInt(wanted -> headings.indexOf(wanted.source())))
                    .toList());
  }

  private static int place(String kind, String word, List<String> known) {
    if (!known.contains(word)) {
      throw Failures.unknown(kind, word, known);
    }
    return known.indexOf(word);
  }

  Optional<double[]> numbers(String key) {
    return get(key).map(value -> numbers(key, value));
  }

  /** Each heading's numbers; none if the key is left out. */
  Map<String, double[]> columns(String key) {
    Map<String, double[]> columns = new LinkedHashMap<>();
    get(key, JsonNode::isObject, "an object of columns, such as {\"nz_g\": [1, 2]}")
        .ifPresent(all -> all.forEachEntry((name, each) -> columns.put(name, numbers(name, each))));
    return columns;
  }

  /** The changes under {@code set}, as they would follow {@code --set}. */
  List<String> overrides() {
    List<String> overrides = new ArrayList<>();
    get("set", JsonNode::isObject, "an object, such as {\"initial.alt\": \"900 ft\"}")
        .ifPresent(
            set -> set.forEachEntry((path, value) -> overrides.add(path + "=" + yaml(value))));
    return overrides;
  }

  /** A value as a scenario would have it. */
  static String yaml(JsonNode value) {
    return value.isNull() ? "" : value.isTextual() ? value.asText() : value.toString();
  }

  /** A column of the reply, in the form asked for. */
  Object column(double[] values) {
    return packing.isPresent() ? new Packed(packing.get(), values) : values;
  }

  private Optional<JsonNode> get(String key, Predicate<JsonNode> fits, String kind) {
    Optional<JsonNode> value = get(key);
    if (value.isPresent() && !fits.test(value.get())) {
      throw new BadInputException(
          key + " must be " + kind + ", not " + quote(value.get().toString()));
    }
    return value;
  }

  private static boolean isWhole(JsonNode value) {
    return value.canConvertToExactIntegral() && value.canConvertToLong();
  }

  private static double[] numbers(String name, JsonNode value) {
    if (value.isNumber()) {
      return new double[] {value.asDouble()};
    }
    if (value.isArray() && value.valueStream().allMatch(JsonNode::isNumber)) {
      return value.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }
    for (Packed.Width width : Packed.Width.values()) {
      if (value.size() == 1 && value.path(width.key()).isTextual()) {
        try {
          return Packed.parse(width, value.path(width.key()).asText());
        } catch (BadInputException e) {
          throw e.at(name);
        }
      }
    }
    throw new BadInputException(
        quote(name) + " must be a number, a list of numbers or {\"f64\": \"...\"}");
  }
}
