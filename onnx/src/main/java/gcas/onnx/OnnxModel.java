package gcas.onnx;

import static gcas.onnx.OnnxFields.ATTRIBUTE_GRAPH;
import static gcas.onnx.OnnxFields.DIMENSION_SIZE;
import static gcas.onnx.OnnxFields.GRAPH_INPUTS;
import static gcas.onnx.OnnxFields.GRAPH_NODES;
import static gcas.onnx.OnnxFields.GRAPH_OUTPUTS;
import static gcas.onnx.OnnxFields.GRAPH_SHAPES;
import static gcas.onnx.OnnxFields.GRAPH_WEIGHTS;
import static gcas.onnx.OnnxFields.MODEL_GRAPH;
import static gcas.onnx.OnnxFields.NODE_ATTRIBUTES;
import static gcas.onnx.OnnxFields.NODE_INPUTS;
import static gcas.onnx.OnnxFields.NODE_OUTPUTS;
import static gcas.onnx.OnnxFields.SHAPE_DIMENSIONS;
import static gcas.onnx.OnnxFields.TENSOR_NAME;
import static gcas.onnx.OnnxFields.TYPE_ELEMENT;
import static gcas.onnx.OnnxFields.TYPE_SHAPE;
import static gcas.onnx.OnnxFields.TYPE_TENSOR;
import static gcas.onnx.OnnxFields.VALUE_NAME;
import static gcas.onnx.OnnxFields.VALUE_TYPE;

import gcas.io.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A model with one input, and the first of its outputs. */
final class OnnxModel {
  /** The size of a dimension that the model leaves open. */
  static final long OPEN = 0;

  private static final int FLOAT = 1;
  private static final int DOUBLE = 11;

  private final Proto model;
  private final Proto graph;
  private final Proto input;
  private final Proto output;

  OnnxModel(Proto model) {
    this.model = model;
    graph = model.one(MODEL_GRAPH);
    if (graph.all(GRAPH_OUTPUTS).isEmpty()) {
      throw Proto.notOnnx();
    }
    Set<String> weights = new HashSet<>();
    graph.all(GRAPH_WEIGHTS).forEach(tensor -> weights.add(tensor.text(TENSOR_NAME)));
    List<Proto> inputs =
        graph.all(GRAPH_INPUTS).stream().filter(each -> !weights.contains(name(each))).toList();
    if (inputs.size() != 1) {
      throw new BadInputException(
          "it takes "
              + inputs.size()
              + " tensors; a policy takes one, with a row for each aircraft, and has no memory");
    }
    input = inputs.get(0);
    output = graph.all(GRAPH_OUTPUTS).get(0);
    requireReal(input, "input");
    requireReal(output, "output");
  }

  String inputName() {
    return name(input);
  }

  boolean takesDoubles() {
    return type(input).number(TYPE_ELEMENT) == DOUBLE;
  }

  /** The input's sizes; two open ones if the model does not say. */
  List<Long> inputShape() {
    if (!type(input).has(TYPE_SHAPE)) {
      return List.of(OPEN, OPEN);
    }
    return type(input).one(TYPE_SHAPE).all(SHAPE_DIMENSIONS).stream()
        .map(dimension -> Math.max(OPEN, dimension.number(DIMENSION_SIZE)))
        .toList();
  }

  static String describe(List<Long> shape) {
    return shape.stream()
        .map(size -> size == OPEN ? "any" : size.toString())
        .collect(Collectors.joining(", ", "[", "]"));
  }

  /**
   * The model without what only its other outputs need. Stable-Baselines3 exports its critic beside
   * the actions, which would double the work.
   */
  Proto firstOutputOnly() {
    List<Proto> nodes = graph.all(GRAPH_NODES);
    Set<String> needed = new HashSet<>(Set.of(name(output)));
    List<Proto> kept = new ArrayList<>();
    boolean keepAll = false;
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Proto node = nodes.get(i);
      if (!Collections.disjoint(needed, node.texts(NODE_OUTPUTS))) {
        kept.add(node);
        node.texts(NODE_INPUTS).stream().filter(name -> !name.isEmpty()).forEach(needed::add);
        // An inner graph reads values that its node does not list.
        keepAll |= node.all(NODE_ATTRIBUTES).stream().anyMatch(each -> each.has(ATTRIBUTE_GRAPH));
      }
    }
    Collections.reverse(kept);
    return with(
        graph.with(GRAPH_NODES, keepAll ? nodes : kept).with(GRAPH_OUTPUTS, List.of(output)));
  }

  Proto proto() {
    return model;
  }

  /** The model without the shapes that it declares. It may then take any number of rows. */
  OnnxModel withOpenShapes() {
    return new OnnxModel(
        with(
            graph
                .without(GRAPH_SHAPES)
                .with(GRAPH_INPUTS, List.of(withoutShape(input)))
                .with(GRAPH_OUTPUTS, List.of(withoutShape(output)))));
  }

  private Proto with(Proto changedGraph) {
    return model.with(MODEL_GRAPH, List.of(changedGraph));
  }

  private static Proto withoutShape(Proto value) {
    return value.map(VALUE_TYPE, type -> type.map(TYPE_TENSOR, each -> each.without(TYPE_SHAPE)));
  }

  private static void requireReal(Proto value, String role) {
    long element = type(value).number(TYPE_ELEMENT);
    if (element != FLOAT && element != DOUBLE) {
      throw new BadInputException(
          "its " + role + " is not a tensor of float32 or float64, as a policy's must be");
    }
  }

  private static String name(Proto value) {
    return value.text(VALUE_NAME);
  }

  private static Proto type(Proto value) {
    return value.one(VALUE_TYPE).one(TYPE_TENSOR);
  }
}
