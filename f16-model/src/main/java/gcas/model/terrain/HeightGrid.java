package gcas.model.terrain;

/**
 * The bilinear surface through a grid of posts. Places are rows and columns with fractions, and
 * must lie on the grid.
 */
final class HeightGrid {
  final int rows;
  final int columns;
  final double rowFt;
  final double columnFt;

  /** Row by row from the south. */
  final float[] feet;

  HeightGrid(float[] feet, int columns, double rowFt, double columnFt) {
    this.feet = feet;
    this.columns = columns;
    this.rowFt = rowFt;
    this.columnFt = columnFt;
    rows = feet.length / columns;
  }

  static double blend(double from, double to, double share) {
    return from + share * (to - from);
  }

  /** The row of the cell that holds a place, which is that of its south-west post. */
  int cellRow(double row) {
    return Math.max(0, Math.min((int) row, rows - 2));
  }

  int cellColumn(double column) {
    return Math.max(0, Math.min((int) column, columns - 2));
  }

  double height(double row, double column) {
    int south = cellRow(row);
    int west = cellColumn(column);
    return highestIn(south, west, row - south, row - south, column - west, column - west);
  }

  /** The highest point of a rectangle inside a cell, which is always one of its corners. */
  double highestIn(int row, int column, double south, double north, double west, double east) {
    int post = row * columns + column;
    double sw = feet[post];
    double se = feet[post + 1];
    double nw = feet[post + columns];
    double ne = feet[post + columns + 1];
    double left = along(blend(sw, se, west), blend(nw, ne, west), south, north);
    if (west == east) {
      return left;
    }
    double right = along(blend(sw, se, east), blend(nw, ne, east), south, north);
    return left > right ? left : right;
  }

  private static double along(double from, double to, double south, double north) {
    return blend(from, to, to > from ? north : south);
  }

  private float post(int row, int column) {
    return feet[row * columns + column];
  }

  /** A bound on the slope in the cells of these rows and columns, the last ones included. */
  double steepest(int fromRow, int toRow, int fromColumn, int toColumn) {
    float northward = 0;
    float eastward = 0;
    for (int row = fromRow; row <= toRow + 1; row++) {
      for (int column = fromColumn; column <= toColumn + 1; column++) {
        float here = post(row, column);
        float north = row > toRow ? 0 : Math.abs(post(row + 1, column) - here);
        float east = column > toColumn ? 0 : Math.abs(post(row, column + 1) - here);
        northward = north > northward ? north : northward;
        eastward = east > eastward ? east : eastward;
      }
    }
    double a = Math.nextUp(northward) / rowFt;
    double b = Math.nextUp(eastward) / columnFt;
    return Math.sqrt(a * a + b * b);
  }
}
