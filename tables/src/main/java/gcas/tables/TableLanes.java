package gcas.tables;

/** A {@link Table}, read in every lane at its two cursors. */
public final class TableLanes {
  private final Cursor row;
  private final Cursor column;
  private final int columns;

  /** The four coefficients of each cell, side by side so that entering one reads a single line. */
  private final double[] patches;

  private final double[] constant;
  private final double[] perRow;
  private final double[] perColumn;
  private final double[] perBoth;

  public TableLanes(Table table, Cursor row, Cursor column) {
    this.row = row;
    this.column = column;
    columns = column.axis.cells();
    patches = new double[4 * row.axis.cells() * columns];
    for (int r = 0, at = 0; r < row.axis.cells(); r++) {
      for (int c = 0; c < columns; c++) {
        Table.Patch patch = table.patchAt(row.axis.point(r), column.axis.point(c));
        patches[at++] = patch.constant().constant();
        patches[at++] = patch.constant().slope();
        patches[at++] = patch.slope().constant();
        patches[at++] = patch.slope().slope();
      }
    }
    int capacity = row.cell.length;
    constant = new double[capacity];
    perRow = new double[capacity];
    perColumn = new double[capacity];
    perBoth = new double[capacity];
    Cursor.Follower follower = this::refresh;
    row.add(follower);
    column.add(follower);
  }

  private void refresh(int lane) {
    int at = 4 * (row.cell[lane] * columns + column.cell[lane]);
    constant[lane] = patches[at];
    perRow[lane] = patches[at + 1];
    perColumn[lane] = patches[at + 2];
    perBoth[lane] = patches[at + 3];
  }

  /** Overwrites {@code out} with the table's value. */
  public void read(int lanes, double[] out) {
    for (int i = 0; i < lanes; i++) {
      double r = row.value[i];
      out[i] = constant[i] + perRow[i] * r + (perColumn[i] + perBoth[i] * r) * column.value[i];
    }
  }

  /** Adds the table's value, times a factor, to {@code sum}. */
  public void add(int lanes, double[] factor, double[] sum) {
    double[] value = row.scratch;
    read(lanes, value);
    for (int i = 0; i < lanes; i++) {
      sum[i] += factor[i] * value[i];
    }
  }
}
