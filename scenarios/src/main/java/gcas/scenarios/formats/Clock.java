package gcas.scenarios.formats;

import static gcas.io.Suggestions.quote;

import gcas.io.Log;
import gcas.io.RowInput;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns dates and times of day into the seconds since the first. Ask it in the rows' order. */
final class Clock {
  private static final String DATE = "\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}";
  private static final Pattern MOMENT =
      Pattern.compile(
          "(?i)(?:(?<date>"
              + DATE
              + "),?[T ]+)?(?<hour>\\d\\d?):(?<minute>[0-5]\\d)"
              + "(?::(?<second>[0-5]\\d|60))?(?:[.,](?<fraction>\\d{1,18}))? *(?<half>[AP]M)? *"
              + "(?:Z|UTC|(?<sign>[-+ ])(?<zoneHour>\\d\\d):?(?<zoneMinute>\\d\\d)?)? *");
  private static final long DAY = 86_400;
  private static final long HOUR = 3600;

  private final RowInput rows;
  private @Nullable Duration first;
  private @Nullable String lastDate;
  private long lastOnDial;
  private long turned;

  Clock(RowInput rows) {
    this.rows = rows;
  }

  /** Offers a column as the time, with any column of dates, if its first row is a time of day. */
  static boolean offer(Channels log, int cell) {
    Matcher moment = MOMENT.matcher(log.peek(cell));
    if (!moment.matches()) {
      return false;
    }
    List<Integer> cells = new ArrayList<>();
    if (moment.group("date") == null) {
      IntStream.range(0, log.header().size())
          .filter(
              i -> log.header().get(i).matches("(?i).*(date|day).*") && log.peek(i).matches(DATE))
          .findFirst()
          .ifPresent(cells::add);
    }
    cells.add(cell);
    Clock clock = new Clock(log);
    Supplier<String> text = () -> String.join(" ", cells.stream().map(log::text).toList());
    log.offer(
        Channels.TIME,
        cells,
        "the seconds since " + String.join(" ", cells.stream().map(log::peek).toList()),
        () -> log.isMissing(cell) ? Double.NaN : clock.seconds(text.get()));
    return true;
  }

  double seconds(String text) {
    Matcher moment = MOMENT.matcher(text);
    // A spreadsheet shows 12:34:56.7 as 34:56.7, and 12:34:56 on some date as 12:34.
    if (!moment.matches() || (moment.group("second") == null && moment.group("fraction") == null)) {
      throw rows.error(
          quote(text) + " is not a time to the second; write it like 2024-05-31 13:45:07.25");
    }
    boolean hasHours = moment.group("second") != null;
    long hour = whole(moment, "hour");
    if (moment.group("half") != null) {
      hour = hour % 12 + (moment.group("half").equalsIgnoreCase("PM") ? 12 : 0);
    }
    long onDial = 60 * hour + whole(moment, "minute");
    onDial = hasHours ? 60 * onDial + whole(moment, "second") : onDial;
    turn(moment.group("date"), onDial, hasHours ? DAY : HOUR);
    long zone = HOUR * whole(moment, "zoneHour") + 60 * whole(moment, "zoneMinute");
    String digits = Objects.requireNonNullElse(moment.group("fraction"), "") + "000000000";
    Duration now =
        Duration.ofSeconds(
            turned + onDial + ("-".equals(moment.group("sign")) ? zone : -zone),
            Long.parseLong(digits.substring(0, 9)));
    first = Objects.requireNonNullElse(first, now);
    Duration since = now.minus(first);
    return (1e9 * (double) since.toSeconds() + since.toNanosPart()) / 1e9;
  }

  /** Counts the days that have passed. With no date, a clock that falls far back has gone round. */
  private void turn(@Nullable String date, long onDial, long dial) {
    if (date == null && onDial < lastOnDial - dial / 2) {
      turned += dial;
    } else if (date != null && lastDate != null && !date.equals(lastDate)) {
      turned += DAY * daysBetween(lastDate, date);
    }
    lastDate = date;
    lastOnDial = onDial;
  }

  /** Only differences matter, so 01/02/2024 needs no guess unless a log leaps over days. */
  private long daysBetween(String earlier, String later) {
    Set<Long> readings = new HashSet<>();
    for (boolean dayFirst : List.of(true, false)) {
      try {
        readings.add(day(later, dayFirst) - day(earlier, dayFirst));
      } catch (DateTimeException e) {
        Log.debug("{} and {} are not both dates: {}", earlier, later, e);
      }
    }
    if (readings.contains(1L)) {
      return 1;
    }
    if (readings.size() != 1) {
      throw rows.error(
          "the days from "
              + quote(earlier)
              + " to "
              + quote(later)
              + " are not clear; write dates like 2024-05-31");
    }
    return readings.iterator().next();
  }

  private static long day(String date, boolean dayFirst) {
    int[] parts = Stream.of(date.split("\\D", -1)).mapToInt(Integer::parseInt).toArray();
    LocalDate day =
        parts[0] > 31
            ? LocalDate.of(parts[0], parts[1], parts[2])
            : LocalDate.of(parts[2], parts[dayFirst ? 1 : 0], parts[dayFirst ? 0 : 1]);
    return day.toEpochDay();
  }

  private static long whole(Matcher moment, String group) {
    return Long.parseLong(Objects.requireNonNullElse(moment.group(group), "0"));
  }
}
