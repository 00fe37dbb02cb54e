package gcas.onnx;

/** The numbers of the fields that we read, as in onnx.proto of the ONNX standard. */
final class OnnxFields {
  static final int MODEL_GRAPH = 7;
  static final int MODEL_TRAINING = 20;
  static final int MODEL_FUNCTIONS = 25;

  static final int GRAPH_NODES = 1;
  static final int GRAPH_WEIGHTS = 5;
  static final int GRAPH_INPUTS = 11;
  static final int GRAPH_OUTPUTS = 12;
  static final int GRAPH_SHAPES = 13;
  static final int GRAPH_SPARSE_WEIGHTS = 15;

  static final int FUNCTION_NAME = 1;
  static final int FUNCTION_NODES = 7;
  static final int FUNCTION_DOMAIN = 10;
  static final int FUNCTION_ATTRIBUTES = 11;

  static final int NODE_INPUTS = 1;
  static final int NODE_OUTPUTS = 2;
  static final int NODE_OPERATOR = 4;
  static final int NODE_ATTRIBUTES = 5;
  static final int NODE_DOMAIN = 7;

  static final int ATTRIBUTE_TENSOR = 5;
  static final int ATTRIBUTE_GRAPH = 6;
  static final int ATTRIBUTE_TENSORS = 10;
  static final int ATTRIBUTE_GRAPHS = 11;
  static final int ATTRIBUTE_SPARSE_TENSOR = 22;
  static final int ATTRIBUTE_SPARSE_TENSORS = 23;

  static final int SPARSE_VALUES = 1;
  static final int SPARSE_INDICES = 2;

  static final int TENSOR_NAME = 8;
  static final int TENSOR_BYTES = 9;
  static final int TENSOR_EXTERNAL_DATA = 13;
  static final int TENSOR_LOCATION = 14;

  static final int ENTRY_KEY = 1;
  static final int ENTRY_VALUE = 2;

  static final int VALUE_NAME = 1;
  static final int VALUE_TYPE = 2;
  static final int TYPE_TENSOR = 1;
  static final int TYPE_ELEMENT = 1;
  static final int TYPE_SHAPE = 2;
  static final int SHAPE_DIMENSIONS = 1;
  static final int DIMENSION_SIZE = 1;

  private OnnxFields() {}
}
