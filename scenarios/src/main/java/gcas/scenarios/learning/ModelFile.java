package gcas.scenarios.learning;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import gcas.io.AtomicFile;
import gcas.io.BadInputException;
import gcas.io.BoundedJson;
import gcas.io.FileErrors;
import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.identify.Ensemble;
import gcas.predictor.identify.KnownFunction;
import gcas.predictor.identify.LearnedModel;
import gcas.predictor.identify.Limits;
import gcas.predictor.identify.ModelForm;
import gcas.predictor.identify.Parameters;
import gcas.predictor.identify.StartRule;
import gcas.predictor.matrix.Cholesky;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Saves and loads a {@link LogModel} as JSON, in numbers that read back exactly. */
public final class ModelFile {
  private static final String FORMAT = "gcas model";
  private static final int VERSION = 2;

  private static final ObjectMapper JSON =
      JsonMapper.builder(BoundedJson.factory())
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  // These records are the format. They stand apart from the library's, which may then change.

  /** A step of 0 is one that is not known. */
  private record Saved(
      String format,
      int version,
      List<SavedColumn> inputs,
      List<SavedColumn> outputs,
      double stepS,
      List<String> knownDynamics,
      double[] modelErrors,
      List<SavedMember> members) {}

  private record SavedMember(
      int states,
      List<SavedAxis> axes,
      double[] means,
      double[][] covariance,
      boolean spreadStart,
      double[][] stateLimits,
      double[][] outputLimits,
      List<SavedModel> models) {}

  /** Version 1 has one member, with no limits and no allowance for its error. */
  private record SavedVersionOne(
      String format,
      int version,
      List<SavedColumn> inputs,
      List<SavedColumn> outputs,
      double stepS,
      int states,
      List<String> knownDynamics,
      List<SavedAxis> axes,
      double[] means,
      double[][] covariance,
      List<SavedModel> models) {
    Saved migrated() {
      require(states > 0 && states <= axes.size(), "states or axes");
      SavedMember member =
          new SavedMember(
              states,
              axes,
              means,
              covariance,
              false,
              saved(Limits.none(states)),
              saved(Limits.none(outputs.size())),
              models);
      return new Saved(
          format,
          VERSION,
          inputs,
          outputs,
          stepS,
          knownDynamics,
          new double[outputs.size()],
          List.of(member));
    }
  }

  private record SavedColumn(String label, String heading) {}

  private record SavedAxis(double centre, double halfWidth, int sines) {}

  private record SavedModel(
      double[][] weights,
      double[][] processNoise,
      double[][] outputWeights,
      double[] outputNoise) {}

  private ModelFile() {}

  public static void write(LogModel model, Path file) {
    Function<List<Column>, List<SavedColumn>> columns =
        all -> all.stream().map(c -> new SavedColumn(c.label(), c.heading())).toList();
    Saved saved =
        new Saved(
            FORMAT,
            VERSION,
            columns.apply(model.inputs()),
            columns.apply(model.outputs()),
            Double.isNaN(model.stepSeconds()) ? 0 : model.stepSeconds(),
            model.knownDynamics(),
            model.learned().modelErrors(),
            model.learned().members().stream().map(ModelFile::saved).toList());
    AtomicFile.write(file, out -> JSON.writeValue(out, saved));
  }

  private static SavedMember saved(LearnedModel.Member member) {
    Ensemble ensemble = member.ensemble();
    return new SavedMember(
        ensemble.form().states(),
        ensemble.form().basis().axes().stream()
            .map(a -> new SavedAxis(a.centre(), a.halfWidth(), a.count()))
            .toList(),
        member.start().means(),
        member.start().covariance(),
        member.start().spread(),
        saved(ensemble.stateLimits()),
        saved(ensemble.outputLimits()),
        ensemble.models().stream()
            .map(
                m ->
                    new SavedModel(
                        m.weights(), m.processNoise(), m.outputWeights(), m.outputNoise()))
            .toList());
  }

  private static double[][] saved(Limits limits) {
    return new double[][] {limits.low(), limits.high()};
  }

  public static LogModel read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      JsonNode tree = JSON.readTree(in);
      if (!tree.path("format").asText().equals(FORMAT)) {
        throw new BadInputException("this is not a model.json written by gcas identify");
      }
      if (tree.path("version").asInt() > VERSION) {
        throw new BadInputException(
            "the model's version is "
                + tree.path("version").asInt()
                + ", which needs a newer gcas");
      }
      return restore(
          tree.path("version").asInt() < VERSION
              ? JSON.treeToValue(tree, SavedVersionOne.class).migrated()
              : JSON.treeToValue(tree, Saved.class));
    } catch (StreamConstraintsException e) {
      throw BoundedJson.tooLarge(e).at(file.toString());
    } catch (JacksonException e) {
      throw new BadInputException(
              "this is not a whole model.json written by gcas identify: "
                  + e.getOriginalMessage().lines().findFirst().orElse(""),
              e)
          .at(file.toString());
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    } catch (BadInputException e) {
      throw e.at(file.toString());
    }
  }

  private static LogModel restore(Saved saved) {
    Function<List<SavedColumn>, List<Column>> columns =
        all -> all.stream().map(c -> new Column(c.label, c.heading)).toList();
    List<Column> inputs = columns.apply(saved.inputs);
    List<Column> outputs = columns.apply(saved.outputs);
    require(!outputs.isEmpty() && !saved.members.isEmpty(), "outputs or members");
    requireShape(new double[][] {saved.modelErrors}, 1, outputs.size(), "model_errors");
    require(
        saved.knownDynamics.isEmpty()
            || saved.members.stream().allMatch(m -> m.states == saved.knownDynamics.size()),
        "known_dynamics");
    KnownFunction known =
        saved.knownDynamics.isEmpty()
            ? null
            : KnownDynamics.parse(saved.knownDynamics, inputs, outputs);
    LearnedModel learned =
        new LearnedModel(
            saved.members.stream()
                .map(m -> restore(m, inputs.size(), outputs.size(), known))
                .toList(),
            saved.modelErrors);
    return new LogModel(
        inputs, outputs, saved.stepS > 0 ? saved.stepS : Double.NaN, saved.knownDynamics, learned);
  }

  private static LearnedModel.Member restore(
      SavedMember saved, int inputs, int outputs, @Nullable KnownFunction known) {
    int states = saved.states;
    int variables = states + inputs;
    require(
        states > 0 && saved.axes.size() == variables && !saved.models.isEmpty(),
        "states, axes or models");
    HilbertBasis basis =
        new HilbertBasis(
            saved.axes.stream()
                .map(a -> new HilbertBasis.Axis(a.centre, a.halfWidth, a.sines))
                .toList());
    ModelForm form = ModelForm.seenThroughStates(states, outputs, basis, known);
    requireShape(new double[][] {saved.means}, 1, variables + outputs, "means");
    requireShape(saved.covariance, saved.means.length, saved.means.length, "covariance");
    requireShape(saved.stateLimits, 2, states, "state_limits");
    requireShape(saved.outputLimits, 2, outputs, "output_limits");
    for (SavedModel model : saved.models) {
      requireShape(model.weights, states, form.features().size(), "weights");
      requireShape(model.processNoise, states, states, "process_noise");
      requireShape(model.outputWeights, outputs, variables + 1, "output_weights");
      requireShape(new double[][] {model.outputNoise}, 1, outputs, "output_noise");
      require(isPositiveDefinite(model.processNoise), "process_noise");
    }
    List<Parameters> models =
        saved.models.stream()
            .map(m -> new Parameters(m.weights, m.processNoise, m.outputWeights, m.outputNoise))
            .toList();
    return new LearnedModel.Member(
        new Ensemble(
            form,
            models,
            new Limits(saved.stateLimits[0], saved.stateLimits[1]),
            new Limits(saved.outputLimits[0], saved.outputLimits[1])),
        new StartRule(saved.means, saved.covariance, saved.spreadStart));
  }

  private static boolean isPositiveDefinite(double[][] matrix) {
    try {
      return Double.isFinite(Cholesky.of(matrix).logDeterminant());
    } catch (ArithmeticException e) {
      return false;
    }
  }

  private static void requireShape(double[][] matrix, int rows, int columns, String name) {
    require(
        matrix.length == rows
            && Arrays.stream(matrix)
                .allMatch(
                    row -> row.length == columns && Arrays.stream(row).allMatch(Double::isFinite)),
        name);
  }

  private static void require(boolean sound, String what) {
    if (!sound) {
      throw new BadInputException("the model is damaged in its " + what + "; learn it again");
    }
  }
}
