package gcas.scenarios.sections;

import gcas.autopilot.flight.FlightPlan;
import gcas.io.BadInputException;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.model.Coefficients;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import gcas.tables.AircraftData;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code model}, {@code tables} and {@code aircraft}. */
public final class AircraftSection implements PlanPart {
  public static final Range WEIGHTS = Range.between(5000, 100_000);

  private final AeroModel model;
  private final AircraftData data;
  private final Setting gravity;
  private final Setting weight;
  private final List<Setting> inertia;
  private final Setting xcg;
  private final List<Setting> scales;

  /** The model and the tables default to those of the first aircraft, if this is another. */
  public AircraftSection(Section root, Optional<AircraftSection> first) {
    model =
        root.choice("model", AeroModel.class)
            .or(() -> first.map(f -> f.model))
            .orElse(AeroModel.STEVENS);
    try {
      data =
          root.file("tables")
              .map(AircraftData::edited)
              .or(() -> first.map(f -> f.data))
              .orElseGet(AircraftData::shipped);
    } catch (BadInputException e) {
      throw e.at(root.place("tables"));
    }
    Section aircraft = root.section("aircraft");
    gravity =
        aircraft.number(
            "gravity", Dimension.ACCELERATION, Range.between(0, 200), Aircraft.STANDARD_GRAVITY);
    weight = aircraft.number("weight", Dimension.WEIGHT, WEIGHTS, Airframe.F16.weightLb());
    Airframe.Inertia usual = Airframe.F16.inertia();
    // Within these ranges ixz² stays below ixx izz, as it does in every body.
    Range moments = Range.between(4000, 500_000);
    inertia =
        List.of(
            aircraft.number("ixx", Dimension.INERTIA, moments, usual.ixx()),
            aircraft.number("iyy", Dimension.INERTIA, moments, usual.iyy()),
            aircraft.number("izz", Dimension.INERTIA, Range.between(10_000, 500_000), usual.izz()),
            aircraft.number("ixz", Dimension.INERTIA, Range.within(6000), usual.ixz()));
    xcg = aircraft.number("xcg", Dimension.NONE, Range.SHARE, Aircraft.REFERENCE_XCG);
    scales =
        Stream.of("cx", "cy", "cz", "cl", "cm", "cn")
            .map(name -> aircraft.number("scale_" + name, Dimension.NONE, Range.between(0, 10), 1))
            .toList();
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    plan.aircraft(aircraft(values));
  }

  Aircraft aircraft(double[] values) {
    double[] s = Setting.each(scales, values);
    Coefficients factors = new Coefficients(s[0], s[1], s[2], s[3], s[4], s[5]);
    double[] i = Setting.each(inertia, values);
    double engineMomentum = Airframe.F16.inertia().engineMomentum();
    Airframe airframe =
        Airframe.F16
            .withWeight(weight.in(values))
            .withInertia(new Airframe.Inertia(i[0], i[1], i[2], i[3], engineMomentum));
    return new Aircraft(model, data, airframe, gravity.in(values), xcg.in(values), factors);
  }
}
