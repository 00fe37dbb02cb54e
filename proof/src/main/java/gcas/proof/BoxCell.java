package gcas.proof;

import gcas.proof.sets.Span;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A part of a scenario's box. Two cells that touch both hold the flights between them.
 *
 * @param shares by input, the part of its range or list, from 0 to 1
 * @param depth how many cuts made it
 */
public record BoxCell(List<Variation> variations, List<Span> shares, int depth) {
  static BoxCell whole(List<Variation> variations) {
    return new BoxCell(variations, variations.stream().map(each -> new Span(0, 1)).toList(), 0);
  }

  public int inputs() {
    return shares.size();
  }

  /** Its share of the box's volume. A list's values count equally. */
  public double share() {
    return shares.stream().mapToDouble(Span::width).reduce(1, (a, b) -> a * b);
  }

  /** An input's lowest and highest value, in the units inside. */
  public Span values(int input) {
    return new Span(value(input, 0), value(input, 1));
  }

  public List<Span> values() {
    return IntStream.range(0, inputs()).mapToObj(this::values).toList();
  }

  /** The inputs of the flight at a place, which runs from 0 to 1 across the cell in each. */
  public double[] valuesAt(double[] place) {
    return IntStream.range(0, inputs()).mapToDouble(i -> value(i, place[i])).toArray();
  }

  /** Places to sample it at. Up to half are corners, which are all there if there is room. */
  public List<double[]> places(int count, Random random) {
    int inputs = inputs();
    List<double[]> places = new ArrayList<>();
    boolean everyCorner = Math.pow(2, inputs) <= count / 2.0;
    int corners = everyCorner ? 1 << inputs : count / 2;
    for (int n = 0; n < (inputs == 0 ? 1 : count); n++) {
      int number = n;
      double[] place = new double[inputs];
      if (n >= corners) {
        Arrays.setAll(place, i -> random.nextDouble());
      } else {
        Arrays.setAll(place, i -> everyCorner ? number >> i & 1 : random.nextInt(2));
      }
      places.add(place);
    }
    return places;
  }

  /** The place that has these values, or the nearest in the cell. */
  double[] placeOf(double[] values) {
    double[] place = new double[inputs()];
    for (int i = 0; i < place.length; i++) {
      Span range = values(i);
      double share = range.width() > 0 ? (values[i] - range.low()) / range.width() : 0.5;
      place[i] = share > 0 ? Math.min(1, share) : 0;
    }
    return place;
  }

  public boolean holds(double[] values) {
    return IntStream.range(0, inputs()).allMatch(i -> values(i).contains(values[i]));
  }

  boolean canCut(int input) {
    return values(input).width() > 0 && shares.get(input).width() > 0x1p-40;
  }

  /** The two halves across an input. A list is cut between its values. */
  List<BoxCell> halves(int input) {
    Span share = shares.get(input);
    double cut = share.middle();
    if (variations.get(input).distribution() instanceof Distribution.Choice choice) {
      int count = choice.values().size();
      cut = Math.floor((index(share.low(), count) + index(share.high(), count)) / 2.0) / count;
    }
    return List.of(
        with(input, new Span(share.low(), cut)), with(input, new Span(cut, share.high())));
  }

  private BoxCell with(int input, Span share) {
    List<Span> changed = new ArrayList<>(shares);
    changed.set(input, share);
    return new BoxCell(variations, List.copyOf(changed), depth + 1);
  }

  private double value(int input, double place) {
    Span share = shares.get(input);
    Distribution distribution = variations.get(input).distribution();
    if (distribution instanceof Distribution.Choice choice) {
      int first = index(share.low(), choice.values().size());
      int count = index(share.high(), choice.values().size()) - first;
      return choice.values().get(first + Math.min(count - 1, (int) (place * count)));
    }
    return distribution.across(share.low() + place * share.width());
  }

  private static int index(double share, int count) {
    return (int) Math.round(share * count);
  }
}
