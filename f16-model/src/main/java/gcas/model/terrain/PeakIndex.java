package gcas.model.terrain;

/**
 * Finds the highest ground in a disc, at a cost that does not grow with the disc. It keeps the
 * highest post of every square block of 2, 4, 8 and more cells, and opens only those blocks that
 * cross the disc's edge and could raise the answer.
 */
final class PeakIndex {
  /** A block that lies within so many radii is not opened. */
  private static final double OVERREACH = 1.35;

  private final HeightGrid grid;

  /** By level, from 1; a block of level n is 2^n cells a side. */
  private final float[][] highest;

  PeakIndex(HeightGrid grid) {
    this.grid = grid;
    int levels = 32 - Integer.numberOfLeadingZeros(Math.max(grid.rows, grid.columns));
    highest = new float[levels + 1][];
    for (int level = 1; level <= levels; level++) {
      int width = blocks(grid.columns, level);
      highest[level] = new float[blocks(grid.rows, level) * width];
      for (int row = 0; row < blocks(grid.rows, level); row++) {
        gather(level, row, width);
      }
    }
  }

  private static int blocks(int posts, int level) {
    return ((posts - 2) >> level) + 1;
  }

  /** Fills a row of blocks, each from 3 by 3 posts or from 2 by 2 smaller blocks. */
  private void gather(int level, int row, int width) {
    int reach = level == 1 ? 2 : 1;
    int rows = level == 1 ? grid.rows : blocks(grid.rows, level - 1);
    int columns = level == 1 ? grid.columns : blocks(grid.columns, level - 1);
    float[] finer = level == 1 ? grid.feet : highest[level - 1];
    int south = 2 * row * columns;
    int middle = Math.min(2 * row + 1, rows - 1) * columns;
    int north = Math.min(2 * row + reach, rows - 1) * columns;
    for (int column = 0; column < width; column++) {
      float top = Float.NEGATIVE_INFINITY;
      for (int c = 2 * column; c <= Math.min(2 * column + reach, columns - 1); c++) {
        top =
            Math.max(
                Math.max(top, finer[south + c]), Math.max(finer[middle + c], finer[north + c]));
      }
      highest[level][row * width + column] = top;
    }
  }

  /** At least the highest ground within the radius, and at most that within √2 radii. */
  double highestWithin(double row, double column, double radiusFt) {
    Disc disc = new Disc(row, column, radiusFt);
    int south = grid.cellRow(row - disc.rows);
    int north = grid.cellRow(row + disc.rows);
    int west = grid.cellColumn(column - disc.columns);
    int east = grid.cellColumn(column + disc.columns);
    int level = 32 - Integer.numberOfLeadingZeros(Math.max(north - south, east - west) >> 2);
    double top = Double.NEGATIVE_INFINITY;
    for (int r = south >> level; r <= north >> level; r++) {
      for (int c = west >> level; c <= east >> level; c++) {
        top = disc.raise(top, level, r, c);
      }
    }
    return top;
  }

  private final class Disc {
    private final double row;
    private final double column;
    private final double rows;
    private final double columns;
    private final double radiusSquared;

    Disc(double row, double column, double radiusFt) {
      this.row = row;
      this.column = column;
      rows = radiusFt / grid.rowFt;
      columns = radiusFt / grid.columnFt;
      radiusSquared = radiusFt * radiusFt;
    }

    /** The greater of a height and the highest ground that the disc has in a block. */
    double raise(double top, int level, int r, int c) {
      if (level == 0) {
        return raiseInCell(top, r, c);
      }
      double summit = highest[level][r * blocks(grid.columns, level) + c];
      if (summit <= top) {
        return top;
      }
      double half = 1 << (level - 1);
      double north = Math.abs((2 * r + 1) * half - row);
      double east = Math.abs((2 * c + 1) * half - column);
      if (squaredFt(north - half, east - half) > radiusSquared) {
        return top;
      }
      if (squaredFt(north + half, east + half) <= OVERREACH * OVERREACH * radiusSquared) {
        return summit;
      }
      int lastRow = Math.min(2 * r + 1, blocks(grid.rows, level - 1) - 1);
      int lastColumn = Math.min(2 * c + 1, blocks(grid.columns, level - 1) - 1);
      double raised = top;
      for (int i = 2 * r; i <= lastRow; i++) {
        for (int j = 2 * c; j <= lastColumn; j++) {
          raised = raise(raised, level - 1, i, j);
        }
      }
      return raised;
    }

    /** Takes the part of the cell that lies in the square around the disc. */
    private double raiseInCell(double top, int r, int c) {
      double north = row - r;
      double east = column - c;
      if (squaredFt(Math.abs(north - 0.5) - 0.5, Math.abs(east - 0.5) - 0.5) > radiusSquared) {
        return top;
      }
      double height =
          grid.highestIn(
              r,
              c,
              share(north - rows),
              share(north + rows),
              share(east - columns),
              share(east + columns));
      return height > top ? height : top;
    }

    private static double share(double cells) {
      return cells < 0 ? 0 : cells > 1 ? 1 : cells;
    }

    private double squaredFt(double rowsAway, double columnsAway) {
      double north = rowsAway > 0 ? rowsAway * grid.rowFt : 0;
      double east = columnsAway > 0 ? columnsAway * grid.columnFt : 0;
      return north * north + east * east;
    }
  }
}
