package gcas.cli.server;

import gcas.cli.output.Summary;
import gcas.io.BadInputException;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.lanes.Plant;
import gcas.model.trim.LinearModel;
import java.util.Arrays;
import java.util.List;

/** The server's ops that evaluate the bare aircraft's equations at many points. */
final class ServedRates {
  private static final int STATES = StateVariable.COUNT;

  /** A point is the states, the throttle and the three surfaces. */
  private static final int POINT = STATES + 4;

  private static final int MOST_POINTS = 100_000;

  /** Gives the rows of numbers that belong to one point. */
  private interface Evaluation {
    double[][] at(Plant plant, State state, Controls controls);
  }

  private final ServedScenarios scenarios;

  ServedRates(ServedScenarios scenarios) {
    this.scenarios = scenarios;
  }

  Summary rates(Request request) {
    return evaluate(
        request,
        1,
        STATES,
        (plant, x, u) -> new double[][] {plant.respond(x, u).rates().toArray()});
  }

  Summary jacobians(Request request) {
    return evaluate(request, STATES, POINT, LinearModel::slopes);
  }

  private Summary evaluate(Request request, int rows, int width, Evaluation evaluation) {
    request.allow("scenario", "set", "points");
    double[] points = request.numbers("points").orElseThrow(() -> request.missing("points"));
    if (points.length % POINT != 0 || points.length > MOST_POINTS * POINT) {
      throw new BadInputException(
          "points must have "
              + POINT
              + " numbers for each of at most "
              + MOST_POINTS
              + " points, but has "
              + points.length);
    }
    Plant plant = new Plant(scenarios.of(request, List.of()).plan().aircraft());
    double[] values = new double[points.length / POINT * rows * width];
    for (int i = 0; i < points.length / POINT; i++) {
      double[] p = Arrays.copyOfRange(points, i * POINT, (i + 1) * POINT);
      State state = State.of(Arrays.copyOf(p, STATES));
      if (!(state.vt() > 0) || !Arrays.stream(p).allMatch(Double::isFinite)) {
        throw new BadInputException(
            "a point must be finite, with an airspeed above 0, unlike " + Arrays.toString(p));
      }
      Controls controls = new Controls(p[STATES], p[STATES + 1], p[STATES + 2], p[STATES + 3]);
      double[][] found = evaluation.at(plant, state, controls);
      for (int row = 0; row < rows; row++) {
        System.arraycopy(found[row], 0, values, (i * rows + row) * width, width);
      }
    }
    return new Summary().put("values", request.column(values));
  }
}
