package gcas.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;

/** Parses no more JSON than fits in memory as a tree. */
public final class BoundedJson {
  private static final int MAX_DEPTH = 50;
  private static final long HEAP = Runtime.getRuntime().maxMemory();
  private static final long MAX_BYTES = Math.min(1 << 28, HEAP / 16);

  /** The dearest token is a key, with its entry in a map. */
  private static final long MAX_TOKENS = HEAP / 160;

  private BoundedJson() {}

  /** The longest document: 256 MB, or less in a small heap. */
  public static long maxBytes() {
    return MAX_BYTES;
  }

  public static JsonFactory factory() {
    return JsonFactory.builder()
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MAX_DEPTH)
                .maxDocumentLength(MAX_BYTES)
                .maxStringLength((int) MAX_BYTES)
                .maxTokenCount(MAX_TOKENS)
                .build())
        .build();
  }

  /** Which limit was passed, without the name of Jackson's method for it. */
  public static BadInputException tooLarge(StreamConstraintsException cause) {
    String limit = cause.getOriginalMessage().replaceFirst(", from `.*`", "");
    return new BadInputException("the JSON is too large or too deep: " + limit, cause);
  }
}
