package gcas.scenarios.formats;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.FileErrors;
import gcas.io.LineInput;
import gcas.io.Numbers;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The syntax of a Tacview recording, after "Technical Reference: ACMI flight recordings 2.2"
 * (tacview.net/documentation/acmi). A line begins a frame, updates an object or removes one.
 */
record AcmiFile(Path path, boolean zipped) {
  private static final int LONGEST_ENTRY = 1 << 20;
  private static final Pattern COMMA = Pattern.compile("(?<!\\\\),");

  /**
   * An update or a removal.
   *
   * @param id in lower case; the recording's own properties have the id 0
   * @param text the properties; null if the object is removed
   * @param isLast whether it ends the file, and so may have been cut short
   */
  record Entry(double seconds, long line, String id, @Nullable String text, boolean isLast) {
    Map<String, String> properties() {
      Map<String, String> properties = new LinkedHashMap<>();
      for (String property : COMMA.split(Objects.requireNonNullElse(text, ""), 0)) {
        int equals = property.indexOf('=');
        if (equals > 0) {
          properties.put(
              property.substring(0, equals).strip(),
              property.substring(equals + 1).replace("\\,", ",").strip());
        }
      }
      return properties;
    }
  }

  /** Goes through the whole file. */
  void forEach(Consumer<Entry> action) {
    try (InputStream file = new BufferedInputStream(Files.newInputStream(path));
        InputStream in = zipped ? unzipped(file) : file) {
      LineInput lines = new LineInput(in, path.toString());
      String text = next(lines);
      if (text == null || !text.equalsIgnoreCase("FileType=text/acmi/tacview")) {
        throw lines.error("a Tacview recording begins with FileType=text/acmi/tacview");
      }
      double seconds = 0;
      for (text = next(lines); text != null; ) {
        long line = lines.line();
        String following = next(lines);
        int comma = text.indexOf(',');
        if (text.startsWith("#")) {
          seconds = Numbers.parse(text.substring(1));
          if (!Double.isFinite(seconds) && following != null) {
            throw error(line, quote(text) + " is not a time; write it like #12.5");
          }
        } else if (text.startsWith("-")) {
          action.accept(new Entry(seconds, line, id(text.substring(1)), null, false));
        } else if (text.startsWith("FileVersion=") && !text.startsWith("FileVersion=2")) {
          throw error(
              line,
              quote(text) + " cannot be read; save the recording again in Tacview, as version 2");
        } else if (comma > 0) {
          action.accept(
              new Entry(
                  seconds,
                  line,
                  id(text.substring(0, comma)),
                  text.substring(comma + 1),
                  following == null));
        }
        text = following;
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  private static String id(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }

  BadInputException error(long line, String message) {
    return new BadInputException(message).at(path + ":" + line);
  }

  private InputStream unzipped(InputStream file) throws IOException {
    // Only the ending of a name matters, and in this encoding any name can be read.
    ZipInputStream zip = new ZipInputStream(file, StandardCharsets.ISO_8859_1);
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
      if (entry.getName().matches("(?is)(?!__MACOSX).*\\.(acmi|txt)")) {
        return zip;
      }
    }
    throw new BadInputException(
        path
            + ": this is not text, nor a zipped Tacview recording; unzip it, or save it as CSV in UTF-8");
  }

  /** The next line that says something. A backslash at the end of one joins the next to it. */
  private static @Nullable String next(LineInput lines) {
    String line = lines.next();
    while (line != null && (line.isBlank() || line.startsWith("//"))) {
      line = lines.next();
    }
    if (line == null || !line.endsWith("\\")) {
      return line == null ? null : line.strip();
    }
    StringBuilder whole = new StringBuilder();
    for (; line != null && line.endsWith("\\"); line = lines.next()) {
      if (whole.append(line, 0, line.length() - 1).append(' ').length() > LONGEST_ENTRY) {
        throw lines.error("a property runs on for more than " + LONGEST_ENTRY + " characters");
      }
    }
    return whole.append(Objects.requireNonNullElse(line, "")).toString().strip();
  }
}
