package gcas.scenarios.formats;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The channels that a log's headings name, or that the user says they hold. */
final class Headings {
  /** Each of our names, and then what else people call it. A heading needs its unit as ever. */
  private static final List<String> EVERYDAY =
      List.of(
          "vt tas true_airspeed",
          "ias cas indicated_airspeed calibrated_airspeed",
          "alt altitude alt_msl altitude_msl",
          "agl alt_agl altitude_agl height_agl",
          "alpha aoa angle_of_attack",
          "beta aos sideslip",
          "phi roll bank roll_angle bank_angle",
          "theta pitch pitch_angle",
          "psi yaw yaw_angle true_heading",
          "p roll_rate",
          "q pitch_rate",
          "r yaw_rate",
          "pn north",
          "pe east",
          "lat latitude",
          "lon longitude lng");

  private static final Pattern PART_OF_QUATERNION =
      Pattern.compile("(?:q|quat|quaternion)[_.\\[]?([wxyz0123])\\]?");

  private Headings() {}

  /** A name may carry the unit that its column lacks, and a minus sign turns a column over. */
  static void offerChosen(Channels log) {
    log.hints.columns.forEach(
        (typed, heading) -> {
          ColumnName ours = ColumnName.parse(typed);
          String name = ours.isTime() ? Channels.TIME : ours.name();
          Dimension dimension = log.known().get(name);
          if (dimension == null) {
            throw new BadInputException(
                    quote(typed)
                        + " is none of our names; "
                        + Suggestions.hint(name, log.known().keySet()))
                .at("--column");
          }
          boolean negated = heading.startsWith("-") && log.cell(heading) < 0;
          String theirs = heading.substring(negated ? 1 : 0).strip();
          if (log.cell(theirs) >= 0) {
            Unit unit = ours.unit() == Unit.ONE ? ColumnName.parse(theirs).unit() : ours.unit();
            offerChosen(log, name, dimension, unit, theirs, negated);
          } else if (log.hints.isFirstLog) {
            throw log.headerError(
                "no column is named "
                    + quote(theirs)
                    + "; "
                    + Suggestions.hint(theirs, log.header()));
          }
        });
  }

  private static void offerChosen(
      Channels log, String name, Dimension dimension, Unit unit, String heading, boolean negated) {
    if (name.equals(Channels.TIME) && Clock.offer(log, log.cell(heading))) {
      return;
    }
    if (!dimension.accepts(unit)) {
      throw log.headerError(
          "the unit of column "
              + quote(heading)
              + " is not clear; before the =, write "
              + dimension.columnNames(name));
    }
    if (negated) {
      log.compute(
          name, "the negative of " + heading, x -> -dimension.toInside(x[0], unit), heading);
    } else {
      log.read(name, unit, heading);
    }
  }

  static void offerNamed(Channels log) {
    List<ColumnName> names = log.header().stream().map(ColumnName::parse).toList();
    for (int cell = 0; cell < names.size(); cell++) {
      ColumnName column = names.get(cell);
      if (!column.isTime()) {
        log.read(column.name(), column.unit(), cell, true);
      } else if (Dimension.TIME.accepts(column.unit()) && !Clock.offer(log, cell)) {
        log.read(Channels.TIME, column.unit(), cell, true);
      }
    }
    for (int cell = 0; cell < names.size(); cell++) {
      offerEveryday(log, names.get(cell), cell);
    }
    for (int cell = 0; cell < names.size(); cell++) {
      offerGuess(log, names.get(cell), cell);
    }
  }

  private static void offerEveryday(Channels log, ColumnName column, int cell) {
    for (String line : EVERYDAY) {
      List<String> words = List.of(line.split(" ", -1));
      if (words.contains(column.name())) {
        // Nobody writes a latitude in radians without saying so.
        boolean isDegrees = column.unit() == Unit.ONE && words.get(0).matches("lat|lon");
        log.read(words.get(0), isDegrees ? Unit.DEGREE : column.unit(), cell, false);
      }
    }
    Matcher part = PART_OF_QUATERNION.matcher(column.name());
    if (part.matches()) {
      log.read(
          Channels.QUATERNION.get("wxyz0123".indexOf(part.group(1)) % 4),
          column.unit(),
          cell,
          false);
    }
    if (log.get(Channels.TIME).isEmpty()
        && column.name().matches("t|.*(time|date|utc|clock|stamp).*")) {
      Clock.offer(log, cell);
    }
  }

  /** These two words leave it open whether the speed is true, and which north is meant. */
  private static void offerGuess(Channels log, ColumnName column, int cell) {
    String heading = log.header().get(cell);
    Unit unit = column.unit();
    if (column.name().equals("airspeed") && Dimension.SPEED.accepts(unit)) {
      log.compute(
          "vt",
          heading + ", assumed to be true airspeed",
          x -> Dimension.SPEED.toInside(x[0], unit),
          heading);
    } else if (column.name().equals("heading") && Dimension.ANGLE.accepts(unit)) {
      log.compute(
          "psi",
          heading + ", assumed to be from true north",
          x -> Dimension.ANGLE.toInside(x[0], unit),
          heading);
    }
  }
}
