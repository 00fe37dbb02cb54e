package gcas.autopilot.avoidance;

import java.util.List;

/**
 * An escape as it was predicted at some time in a flight.
 *
 * @param open whether it cleared the ground by the buffer, in control, and ended somewhere safe
 * @param clearanceFt the least height of its corridor above the ground
 * @param positions in feet, a tenth of a second apart
 */
public record EscapePath(
    double seconds, EscapeKind kind, boolean open, double clearanceFt, List<Vector> positions) {}
