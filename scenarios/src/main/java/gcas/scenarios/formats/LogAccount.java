package gcas.scenarios.formats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a job took from a log.
 *
 * @param read the heading of each quantity that stands in the log, in whatever unit
 * @param derived how each of the others was worked out, and on what assumptions
 * @param unused the headings that nothing was read from
 * @param isOrdinary whether it is plain CSV that was read by our own names, with nothing to remark
 */
public record LogAccount(
    String format,
    Map<String, String> read,
    Map<String, String> derived,
    List<String> unused,
    List<String> notes,
    boolean isOrdinary) {
  /** Each way of deriving, with the names of all that it gave, such as "pn, pe". */
  public static Map<String, String> byWay(Map<String, String> derived) {
    Map<String, String> names = new LinkedHashMap<>();
    derived.forEach((name, how) -> names.merge(how, name, (before, next) -> before + ", " + next));
    return names;
  }
}
