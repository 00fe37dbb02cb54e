package gcas.reports.replay;

import gcas.autopilot.Signal;

/** The signals that a replay keeps, in the units of {@code flight.csv}. */
enum ReplaySignal {
  PE(Signal.PE, 1, 10),
  PN(Signal.PN, 1, 10),
  ALT(Signal.ALT, 1, 2),
  AGL(Signal.AGL, 1, 2),
  PHI(Signal.PHI, 4, 0.02),
  THETA(Signal.THETA, 4, 0.02),
  PSI(Signal.PSI, 4, 0.02),
  VT(Signal.VT, 1, 2),
  NZ(Signal.NZ, 2, 0.1);

  final Signal signal;
  final int decimals;

  /** An error that a viewer would just notice, by which errors in different units are compared. */
  final double noticeable;

  ReplaySignal(Signal signal, int decimals, double noticeable) {
    this.signal = signal;
    this.decimals = decimals;
    this.noticeable = noticeable;
  }
}
