package gcas.io;

/**
 * Whole columns of a file, from {@link CsvInput#plainColumns}. The arrays are the caller's.
 *
 * @param numbers each column's values, with NaN for an empty cell
 * @param words one for each row, or none if they were not asked for
 */
public record PlainColumns(double[][] numbers, String[] words) {}
