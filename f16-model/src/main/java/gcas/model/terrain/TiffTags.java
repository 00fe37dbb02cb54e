package gcas.model.terrain;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import java.lang.reflect.Array;
import java.util.Arrays;

/** The tags of one image in a TIFF file, and the GeoTIFF keys among them. */
record TiffTags(Directory directory) {
  static final int GEO_KEYS = 34735;
  static final int GEO_NUMBERS = 34736;
  static final int GEO_TEXTS = 34737;

  /** Empty if the tag is absent. */
  double[] numbers(int tag) {
    Entry entry = directory.getEntryById(tag);
    Object value = entry == null ? null : entry.getValue();
    if (value instanceof Number single) {
      return new double[] {single.doubleValue()};
    }
    if (value == null) {
      return new double[0];
    }
    double[] numbers = new double[Array.getLength(value)];
    Arrays.setAll(numbers, i -> Array.getDouble(value, i));
    return numbers;
  }

  int integer(int tag, int unlessGiven) {
    double[] numbers = numbers(tag);
    return numbers.length == 0 ? unlessGiven : (int) numbers[0];
  }

  /** Empty if the tag is absent. */
  String text(int tag) {
    Entry entry = directory.getEntryById(tag);
    return entry != null && entry.getValue() instanceof String text ? text.trim() : "";
  }

  int geoKey(int key, int unlessGiven) {
    return lookUp(key, 0, unlessGiven);
  }

  double geoNumber(int key, double unlessGiven) {
    int index = lookUp(key, GEO_NUMBERS, -1);
    return index < 0 ? unlessGiven : numbers(GEO_NUMBERS)[index];
  }

  /** Each key is four numbers: its name, the tag that holds it or 0, a count, and index or code. */
  private int lookUp(int key, int holder, int unlessGiven) {
    double[] keys = numbers(GEO_KEYS);
    for (int i = 4; i + 3 < keys.length; i += 4) {
      if (keys[i] == key && keys[i + 1] == holder) {
        return (int) keys[i + 3];
      }
    }
    return unlessGiven;
  }
}
