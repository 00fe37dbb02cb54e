package gcas.onnx;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import gcas.io.BadInputException;
import java.util.List;
import java.util.function.UnaryOperator;

/** An immutable protocol buffer, whose fields are reached by their numbers. */
record Proto(UnknownFieldSet fields) {
  static final Proto EMPTY = new Proto(UnknownFieldSet.getDefaultInstance());

  static Proto parse(ByteString bytes) {
    try {
      return new Proto(UnknownFieldSet.parseFrom(bytes));
    } catch (InvalidProtocolBufferException e) {
      throw notOnnx();
    }
  }

  static BadInputException notOnnx() {
    return new BadInputException(
        "not an ONNX file, or one that is cut short; export it with torch.onnx.export");
  }

  boolean has(int field) {
    return fields.hasField(field);
  }

  List<Proto> all(int field) {
    return chunks(field).stream().map(Proto::parse).toList();
  }

  /** A message that is written in several pieces is all of them together. */
  Proto one(int field) {
    return parse(ByteString.copyFrom(chunks(field)));
  }

  List<String> texts(int field) {
    return chunks(field).stream().map(ByteString::toStringUtf8).toList();
  }

  /** Of several values, the last counts. */
  String text(int field) {
    List<String> texts = texts(field);
    return texts.isEmpty() ? "" : texts.get(texts.size() - 1);
  }

  long number(int field) {
    List<Long> numbers = fields.getField(field).getVarintList();
    return numbers.isEmpty() ? 0 : numbers.get(numbers.size() - 1);
  }

  Proto without(int field) {
    return new Proto(fields.toBuilder().clearField(field).build());
  }

  Proto with(int field, List<Proto> messages) {
    return withBytes(field, messages.stream().map(Proto::bytes).toList());
  }

  Proto withBytes(int field, List<ByteString> values) {
    UnknownFieldSet.Field.Builder replaced = UnknownFieldSet.Field.newBuilder();
    values.forEach(replaced::addLengthDelimited);
    return new Proto(fields.toBuilder().addField(field, replaced.build()).build());
  }

  /** This message with each of those in a field changed. */
  Proto map(int field, UnaryOperator<Proto> change) {
    return has(field) ? with(field, all(field).stream().map(change).toList()) : this;
  }

  ByteString bytes() {
    return fields.toByteString();
  }

  private List<ByteString> chunks(int field) {
    return fields.getField(field).getLengthDelimitedList();
  }
}
