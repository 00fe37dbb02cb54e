package gcas.tables;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.FileErrors;
import gcas.io.Suggestions;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Which data files there are, and where each is read from. */
final class DataFiles {
  static final List<String> NAMES =
      List.of(
          "by_alpha.csv",
          "cx.csv",
          "cm.csv",
          "cl.csv",
          "cn.csv",
          "cl_aileron.csv",
          "cl_rudder.csv",
          "cn_aileron.csv",
          "cn_rudder.csv",
          "morelli.csv",
          "thrust_idle.csv",
          "thrust_military.csv",
          "thrust_maximum.csv");

  private final Map<String, Path> copies;

  private DataFiles(Map<String, Path> copies) {
    this.copies = copies;
  }

  static DataFiles shipped() {
    return new DataFiles(Map.of());
  }

  /** A misnamed copy is refused: passing over it would silently fly the shipped table. */
  static DataFiles editedIn(Path folder) {
    Map<String, Path> copies = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.~]*.[cC][sS][vV]")) {
      for (Path file : files) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        if (!NAMES.contains(name)) {
          throw new BadInputException(file + ": no such table; " + Suggestions.hint(name, NAMES));
        }
        if (copies.put(name, file) != null) {
          throw new BadInputException(folder + ": holds " + name + " twice; remove one");
        }
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(folder, e);
    }
    if (copies.isEmpty()) {
      throw new BadInputException(
          folder + ": holds no table; expected any of " + String.join(", ", NAMES));
    }
    return new DataFiles(copies);
  }

  AircraftData read() {
    Map<AeroTerm, Table> tables = new EnumMap<>(AeroTerm.class);
    for (AeroTerm term : List.of(AeroTerm.CX, AeroTerm.CM)) {
      tables.put(term, parse(term.label(), csv -> DataFormat.table(csv, "elevator_deg/alpha_deg")));
    }
    for (AeroTerm term : List.of(AeroTerm.CL, AeroTerm.CN)) {
      tables.put(term, parse(term.label(), DataFormat::oddTable));
    }
    for (AeroTerm term :
        List.of(AeroTerm.CL_AILERON, AeroTerm.CL_RUDDER, AeroTerm.CN_AILERON, AeroTerm.CN_RUDDER)) {
      tables.put(term, parse(term.label(), csv -> DataFormat.table(csv, "beta_deg/alpha_deg")));
    }
    Function<CsvInput, Table> thrust = csv -> DataFormat.table(csv, "mach/alt_ft");
    return new AircraftData(
        tables,
        parse("by_alpha", DataFormat::curves),
        parse("morelli", DataFormat::polynomials),
        parse("thrust_idle", thrust),
        parse("thrust_military", thrust),
        parse("thrust_maximum", thrust));
  }

  private <T> T parse(String stem, Function<CsvInput, T> format) {
    String name = stem + ".csv";
    Path copy = copies.get(name);
    try (CsvInput csv =
        copy == null ? CsvInput.resource(DataFiles.class, name) : CsvInput.open(copy)) {
      return format.apply(csv);
    }
  }
}
