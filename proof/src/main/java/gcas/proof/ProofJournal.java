package gcas.proof;

import gcas.autopilot.Signal;
import gcas.io.FileErrors;
import gcas.proof.flights.Tube;
import gcas.proof.sets.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * A file of findings in the order in which the search took them, which is always the same. A search
 * that was stopped reads them back instead of working them out. Each has its length and checksum,
 * so the file is trusted only up to one that was cut short or damaged.
 */
final class ProofJournal implements AutoCloseable {
  private final Path path;
  private final RandomAccessFile file;
  private final List<Signal> signals;
  private final int endTick;
  private boolean reading = true;

  /** The name of the file must differ between any two searches that could. */
  ProofJournal(Path path, ProofProblem problem) {
    this.path = path;
    signals = problem.signals();
    endTick = problem.family().usual().endTick();
    try {
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  /** The next finding that was kept. Its tube holds only what it added to those before. */
  Optional<CellFinding> next() {
    try {
      long start = file.getFilePointer();
      long room = file.length() - start - 2 * Integer.BYTES;
      if (reading && room > 0) {
        int length = file.readInt();
        int checksum = file.readInt();
        byte[] bytes = new byte[length > 0 && length <= room ? length : 0];
        file.readFully(bytes);
        if (bytes.length > 0 && checksum == checksum(bytes, start)) {
          return Optional.of(read(new DataInputStream(new ByteArrayInputStream(bytes))));
        }
      }
      reading = false;
      file.setLength(start);
      return Optional.empty();
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  /** Adds a finding, given the tube of all those before it. */
  void add(CellFinding finding, Tube before) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      write(finding, before, new DataOutputStream(bytes));
      byte[] body = bytes.toByteArray();
      file.write(
          ByteBuffer.allocate(body.length + 2 * Integer.BYTES)
              .putInt(body.length)
              .putInt(checksum(body, file.getFilePointer()))
              .put(body)
              .array());
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  private void write(CellFinding finding, Tube before, DataOutputStream out) throws IOException {
    out.writeByte(finding.next().ordinal());
    out.writeInt(finding.input());
    out.writeUTF(finding.reason());
    out.writeInt(finding.witness().map(values -> values.length).orElse(-1));
    for (double value : finding.witness().orElse(new double[0])) {
      out.writeDouble(value);
    }
    if (finding.tube().isPresent()) {
      Tube tube = finding.tube().get();
      out.writeDouble(tube.lowestAltFt());
      for (int place = 0; place < signals.size() * tube.ticks(); place++) {
        Signal signal = signals.get(place / tube.ticks());
        Span values = tube.at(signal, place % tube.ticks());
        Span known = before.at(signal, place % tube.ticks());
        if (!known.hull(values).equals(known)) {
          out.writeInt(place);
          out.writeDouble(values.low());
          out.writeDouble(values.high());
        }
      }
    }
  }

  private CellFinding read(DataInputStream in) throws IOException {
    CellFinding.Next next = CellFinding.Next.values()[in.readByte()];
    int input = in.readInt();
    String reason = in.readUTF();
    int count = in.readInt();
    double[] values = new double[Math.max(count, 0)];
    for (int i = 0; i < count; i++) {
      values[i] = in.readDouble();
    }
    Optional<double[]> witness = count < 0 ? Optional.empty() : Optional.of(values);
    if (in.available() == 0) {
      return new CellFinding(next, input, reason, witness, Optional.empty());
    }
    Tube tube = new Tube(signals, endTick);
    tube.includeAltitude(in.readDouble());
    while (in.available() > 0) {
      int place = in.readInt();
      int tick = place % tube.ticks();
      Span span = new Span(in.readDouble(), in.readDouble());
      tube.include(signals.get(place / tube.ticks()), tick, tick, span);
    }
    return new CellFinding(next, input, reason, witness, Optional.of(tube));
  }

  /** It covers the place too, since a finding is only true of the cell whose turn it was. */
  private static int checksum(byte[] bytes, long position) {
    CRC32C checksum = new CRC32C();
    checksum.update(ByteBuffer.allocate(Long.BYTES).putLong(position).array());
    checksum.update(bytes);
    return (int) checksum.getValue();
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }
}
