package gcas.onnx;

import static gcas.io.Suggestions.quote;
import static gcas.onnx.OnnxFields.ATTRIBUTE_GRAPH;
import static gcas.onnx.OnnxFields.ATTRIBUTE_GRAPHS;
import static gcas.onnx.OnnxFields.ATTRIBUTE_SPARSE_TENSOR;
import static gcas.onnx.OnnxFields.ATTRIBUTE_SPARSE_TENSORS;
import static gcas.onnx.OnnxFields.ATTRIBUTE_TENSOR;
import static gcas.onnx.OnnxFields.ATTRIBUTE_TENSORS;
import static gcas.onnx.OnnxFields.ENTRY_KEY;
import static gcas.onnx.OnnxFields.ENTRY_VALUE;
import static gcas.onnx.OnnxFields.FUNCTION_ATTRIBUTES;
import static gcas.onnx.OnnxFields.FUNCTION_DOMAIN;
import static gcas.onnx.OnnxFields.FUNCTION_NAME;
import static gcas.onnx.OnnxFields.FUNCTION_NODES;
import static gcas.onnx.OnnxFields.GRAPH_NODES;
import static gcas.onnx.OnnxFields.GRAPH_SPARSE_WEIGHTS;
import static gcas.onnx.OnnxFields.GRAPH_WEIGHTS;
import static gcas.onnx.OnnxFields.MODEL_FUNCTIONS;
import static gcas.onnx.OnnxFields.MODEL_GRAPH;
import static gcas.onnx.OnnxFields.MODEL_TRAINING;
import static gcas.onnx.OnnxFields.NODE_ATTRIBUTES;
import static gcas.onnx.OnnxFields.NODE_DOMAIN;
import static gcas.onnx.OnnxFields.NODE_OPERATOR;
import static gcas.onnx.OnnxFields.SPARSE_INDICES;
import static gcas.onnx.OnnxFields.SPARSE_VALUES;
import static gcas.onnx.OnnxFields.TENSOR_BYTES;
import static gcas.onnx.OnnxFields.TENSOR_EXTERNAL_DATA;
import static gcas.onnx.OnnxFields.TENSOR_LOCATION;

import com.google.protobuf.ByteString;
import gcas.io.BadInputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Makes a model self-contained before ONNX Runtime sees it, so that it only computes. It is left
 * with standard operators alone, and with no reference to any file.
 */
final class Sandbox {
  private static final Set<String> STANDARD_DOMAINS = Set.of("", "ai.onnx", "ai.onnx.ml");
  private static final Set<String> RANDOM =
      Set.of(
          "Bernoulli",
          "Multinomial",
          "RandomNormal",
          "RandomNormalLike",
          "RandomUniform",
          "RandomUniformLike");
  private static final int DEEPEST_GRAPH = 20;

  private final String weightsName;
  private final Supplier<ByteString> weightsFile;
  private final Set<String> functions = new HashSet<>();
  private ByteString weights = ByteString.EMPTY;
  private long bytesTaken;

  /** The weights are those in the one file that a model may use, and are read only if it does. */
  Sandbox(String weightsName, Supplier<ByteString> weightsFile) {
    this.weightsName = weightsName;
    this.weightsFile = weightsFile;
  }

  Proto enclose(Proto model) {
    for (Proto function : model.all(MODEL_FUNCTIONS)) {
      String domain = function.text(FUNCTION_DOMAIN);
      // In its own domains, ONNX Runtime would prefer its operator to the model's function.
      if (!domain.startsWith("com.m") && !domain.startsWith("org.pytorch")) {
        functions.add(domain + "." + function.text(FUNCTION_NAME));
      }
    }
    return model
        .without(MODEL_TRAINING)
        .map(MODEL_GRAPH, graph -> graph(graph, 0))
        .map(
            MODEL_FUNCTIONS,
            function ->
                function
                    .map(FUNCTION_NODES, node -> node(node, 0))
                    .map(FUNCTION_ATTRIBUTES, attribute -> attribute(attribute, 0)));
  }

  private Proto graph(Proto graph, int depth) {
    if (depth > DEEPEST_GRAPH) {
      throw new BadInputException(
          "its graphs nest more than " + DEEPEST_GRAPH + " deep, the limit");
    }
    return graph
        .map(GRAPH_NODES, node -> node(node, depth))
        .map(GRAPH_WEIGHTS, this::tensor)
        .map(GRAPH_SPARSE_WEIGHTS, this::sparse);
  }

  private Proto node(Proto node, int depth) {
    String domain = node.text(NODE_DOMAIN);
    String operator = node.text(NODE_OPERATOR);
    if (!STANDARD_DOMAINS.contains(domain) && !functions.contains(domain + "." + operator)) {
      throw new BadInputException(
          "it uses the custom operator "
              + quote(domain + "." + operator)
              + "; only the standard operators of ONNX are run");
    }
    if (RANDOM.contains(operator)) {
      throw new BadInputException(
          "it draws random numbers ("
              + operator
              + "), so no flight could be repeated; export it with deterministic=True");
    }
    if (operator.equals("Loop")) {
      throw new BadInputException("it has a Loop, which might never end; export it by tracing");
    }
    return node.map(NODE_ATTRIBUTES, attribute -> attribute(attribute, depth));
  }

  private Proto attribute(Proto attribute, int depth) {
    return attribute
        .map(ATTRIBUTE_TENSOR, this::tensor)
        .map(ATTRIBUTE_TENSORS, this::tensor)
        .map(ATTRIBUTE_SPARSE_TENSOR, this::sparse)
        .map(ATTRIBUTE_SPARSE_TENSORS, this::sparse)
        .map(ATTRIBUTE_GRAPH, graph -> graph(graph, depth + 1))
        .map(ATTRIBUTE_GRAPHS, graph -> graph(graph, depth + 1));
  }

  private Proto sparse(Proto sparse) {
    return sparse.map(SPARSE_VALUES, this::tensor).map(SPARSE_INDICES, this::tensor);
  }

  /** The location that a tensor names is never opened. */
  private Proto tensor(Proto tensor) {
    Proto inside = tensor.without(TENSOR_EXTERNAL_DATA).without(TENSOR_LOCATION);
    if (tensor.number(TENSOR_LOCATION) == 0) {
      return inside;
    }
    Map<String, String> place = new HashMap<>();
    tensor
        .all(TENSOR_EXTERNAL_DATA)
        .forEach(e -> place.put(e.text(ENTRY_KEY), e.text(ENTRY_VALUE)));
    String location = place.getOrDefault("location", "");
    if (!location.matches("[^/\\\\:]+\\.data")) {
      throw new BadInputException(
          "it keeps external data in "
              + quote(location)
              + ", but may use no other file than "
              + weightsName
              + "; export it with external_data=False");
    }
    return inside.withBytes(TENSOR_BYTES, List.of(slice(place)));
  }

  private ByteString slice(Map<String, String> place) {
    weights = weights.isEmpty() ? weightsFile.get() : weights;
    try {
      int offset = Integer.parseInt(place.getOrDefault("offset", "0"));
      int length = Integer.parseInt(place.getOrDefault("length", "" + (weights.size() - offset)));
      bytesTaken += length;
      if (bytesTaken <= weights.size()) {
        return weights.substring(offset, offset + length);
      }
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw mismatch();
    }
    throw mismatch();
  }

  private BadInputException mismatch() {
    return new BadInputException(
        "its external data does not fit " + weightsName + "; export both files again");
  }
}
