package gcas.scenarios;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Traffic;
import gcas.model.Draws;
import gcas.model.air.GustFilter;
import gcas.scenarios.settings.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads and writes {@code draws}: the standard normal values behind a flight's gusts and sensor
 * noise, where a search has chosen them in place of the seed.
 */
public final class DrawsSection {
  static final String KEY = "draws";

  private static final float LARGEST = 100;

  private DrawsSection() {}

  /** The streams that the flight of a plan draws from, its traffic's included. */
  public static List<Long> streamsOf(FlightPlan plan) {
    List<Long> streams = new ArrayList<>();
    names(plan.turbulence().isOn(), plan.sensors().noise().keySet())
        .forEach(name -> streams.add(Draws.stream(name)));
    for (Traffic other : plan.traffic()) {
      streamsOf(other.plan()).forEach(own -> streams.add(own ^ aircraft(other.name())));
    }
    return streams;
  }

  /** What sets the draws of another aircraft apart; see {@link Draws#of}. */
  static long aircraft(String name) {
    return Draws.stream(TrafficSection.KEY + "." + name);
  }

  static Map<Long, float[]> read(Section draws, List<String> traffic) {
    Map<Long, float[]> given = new HashMap<>();
    keys(traffic)
        .forEach(
            (key, stream) ->
                draws
                    .text(key)
                    .ifPresent(text -> given.put(stream, parse(draws, key, text.value()))));
    return Map.copyOf(given);
  }

  /** The overrides that write these values into a scenario. */
  static List<String> overrides(Map<Long, float[]> given, List<String> traffic) {
    return keys(traffic).entrySet().stream()
        .filter(key -> given.containsKey(key.getValue()))
        .map(
            key ->
                KEY
                    + "."
                    + key.getKey()
                    + "="
                    + text(given.getOrDefault(key.getValue(), new float[0])))
        .toList();
  }

  private static String text(float[] values) {
    return IntStream.range(0, values.length)
        .mapToObj(i -> Float.toString(values[i]))
        .collect(Collectors.joining(" "));
  }

  private static float[] parse(Section draws, String key, String text) {
    String[] words = text.strip().split("\\s+", -1);
    float[] values = new float[words.length];
    for (int i = 0; i < values.length; i++) {
      try {
        values[i] = Float.parseFloat(words[i]);
      } catch (NumberFormatException e) {
        values[i] = Float.NaN;
      }
      if (!(Math.abs(values[i]) <= LARGEST)) {
        throw draws.error(
            key, "must be numbers from -100 to 100 with spaces between, not " + quote(words[i]));
      }
    }
    return values;
  }

  /** Such as {@code gust_w} and {@code wingman_noise_alt}, each with its stream. */
  private static Map<String, Long> keys(List<String> traffic) {
    Map<String, Long> keys = new LinkedHashMap<>();
    for (String name : names(true, Signal.STATES)) {
      String key = name.replace('.', '_');
      keys.put(key, Draws.stream(name));
      traffic.forEach(other -> keys.put(other + "_" + key, Draws.stream(name) ^ aircraft(other)));
    }
    return keys;
  }

  private static List<String> names(boolean gusts, Collection<Signal> noisy) {
    return Stream.concat(
            gusts ? GustFilter.STREAMS.stream() : Stream.empty(),
            noisy.stream().sorted().map(state -> "noise." + state.label()))
        .toList();
  }
}
