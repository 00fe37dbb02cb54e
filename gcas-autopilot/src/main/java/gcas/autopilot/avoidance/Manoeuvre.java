package gcas.autopilot.avoidance;

import gcas.autopilot.avoidance.AutoGcas.Mode;

/**
 * What the {@link RecoveryLaw} is told to fly.
 *
 * @param escape counts only in a recovery
 * @param weight as in {@link Capability}
 */
record Manoeuvre(Mode mode, EscapeKind escape, double weight) {}
