package gcas.scenarios.formats;

import gcas.io.RowInput;

/**
 * One kind of log. A new format is a class that implements this, and a line in {@link LogFormats}
 * that recognises it. Every command then reads it.
 */
interface LogFormat {
  /** What people call the format. */
  String title();

  /** The cells, under the file's own headings. */
  RowInput rows();

  /** Says which of our channels the cells give. It is called at the first row. */
  void offer(Channels channels);

  /** Whether its program writes rows before every sensor has come up. */
  default boolean beginsBlank() {
    return false;
  }

  /** Moves to the next row; a format may pass over rows that its program leaves unfinished. */
  default boolean next() {
    return rows().next();
  }
}
