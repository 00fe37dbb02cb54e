package gcas.campaigns.estimate;

import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.util.MathArrays;

/**
 * Groups the failures that Markov chains visited, by k-means. It begins from points far apart, so
 * that even a small, remote group gets its own cluster.
 */
final class Clusters {
  private static final int[] COUNTS = {1, 2, 3, 4, 6, 9, 14, 21, 32};
  private static final int PASSES = 3;

  /** What a point is worth, since a chain's next is much like its last. */
  private static final double INDEPENDENCE = 0.35;

  private Clusters() {}

  /** A Gaussian for each of as many clusters as the points give evidence for. */
  static List<MultivariateNormal> of(List<double[]> points) {
    List<double[]> seeds = farApart(points, Math.min(points.size(), COUNTS[COUNTS.length - 1]));
    return Arrays.stream(COUNTS)
        .filter(count -> count <= seeds.size())
        .mapToObj(count -> Grouping.of(kMeans(points, seeds.subList(0, count)), points.size()))
        .max(Comparator.comparingDouble(Grouping::merit))
        .orElseThrow()
        .clusters();
  }

  /** The merit is the log-likelihood less the cost of the parameters, after Akaike. */
  private record Grouping(List<MultivariateNormal> clusters, double merit) {
    static Grouping of(Collection<List<double[]>> groups, int points) {
      List<MultivariateNormal> clusters = new ArrayList<>();
      double merit = 0;
      for (List<double[]> group : groups) {
        double worth = Math.max(1, INDEPENDENCE * group.size());
        MultivariateNormal cluster =
            MultivariateNormal.fit(group, Rows.filled(group.size(), 1), worth);
        double logShare = Math.log((double) group.size() / points);
        double fit = group.stream().mapToDouble(p -> logShare + cluster.logDensity(p)).sum();
        merit += INDEPENDENCE * fit - 1.5 * (group.get(0).length + 2);
        clusters.add(cluster);
      }
      return new Grouping(clusters, merit);
    }
  }

  private static Collection<List<double[]>> kMeans(List<double[]> points, List<double[]> seeds) {
    Collection<List<double[]>> groups = assign(points, seeds);
    for (int pass = 0; pass < PASSES; pass++) {
      groups = assign(points, groups.stream().map(Clusters::centre).toList());
    }
    return groups;
  }

  private static List<double[]> farApart(List<double[]> points, int count) {
    List<double[]> chosen = new ArrayList<>();
    double[] gaps = Rows.filled(points.size(), Double.POSITIVE_INFINITY);
    while (chosen.size() < count) {
      double[] farthest = points.get(new ArrayRealVector(gaps, false).getMaxIndex());
      Arrays.setAll(gaps, i -> Math.min(gaps[i], MathArrays.distance(points.get(i), farthest)));
      chosen.add(farthest);
    }
    return chosen;
  }

  private static Collection<List<double[]>> assign(List<double[]> points, List<double[]> centres) {
    return points.stream()
        .collect(
            Collectors.groupingBy(
                point -> nearest(point, centres), TreeMap::new, Collectors.toList()))
        .values();
  }

  private static int nearest(double[] point, List<double[]> centres) {
    double[] gaps = new double[centres.size()];
    Arrays.setAll(gaps, k -> MathArrays.distance(point, centres.get(k)));
    return new ArrayRealVector(gaps, false).getMinIndex();
  }

  private static double[] centre(List<double[]> points) {
    double[] centre = new double[points.get(0).length];
    points.forEach(point -> Rows.addScaled(centre, 0, 1.0 / points.size(), point));
    return centre;
  }
}
