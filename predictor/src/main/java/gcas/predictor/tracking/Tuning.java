package gcas.predictor.tracking;

/**
 * The default monitor's numbers, each with its reason. Those that differ from one force, moment or
 * command to the next are in {@link Drive}.
 */
final class Tuning {
  // The readings.

  /** After this many rows the noise is roughly known, and those rows are filtered again. */
  static final int ROWS_TO_LEARN_NOISE = 12;

  /**
   * A variance from n overlapping fourth differences has only n / 2.6 degrees of freedom. With d
   * this number over n, raising it by 1 + d + d² roughly matches Student's t at six deviations.
   */
  static final double ROWS_TO_TRUST_NOISE = 40;

  static final double MOST_NOISE_DOUBT = 2.4;

  /**
   * No reading is trusted beyond this share of a good sensor's noise, or every kink would alarm.
   */
  static final double NOISE_FLOOR = 0.1;

  /**
   * The same for each state while the F-16's forces are exact, and only its surfaces' stops kink.
   */
  static final double[] EXACT_FLOORS = {
    0.01, 0.01, 0.01, 0.002, 0.002, 0.002, 0.1, 0.1, 0.1, 0.001, 0.001, 0.001, 0.1, 0.1, 0.1, 0.1
  };

  /** A reading that moves in steps up to this many times a good sensor's noise is rounded. */
  static final double COARSEST_ROUNDING = 20;

  /** A state that is never read is held near its usual value, as if read this often. */
  static final double HOLD_SECONDS = 3;

  /** A gap of more steps than this is not filtered across. */
  static final double LONGEST_BRIDGE = 4.5;

  /** In deviations. Filtering a reading this far off would spoil all that has been learned. */
  static final double WILD = 1e5;

  // What is believed at first, as standard deviations.

  static final double GRAVITY_FT_S2 = 30;
  static final double LEVEL_WIND_FT_S = 60;
  static final double VERTICAL_WIND_FT_S = 1;
  static final double DEFLECTION_DEG = 8;

  // The model's own errors.

  /** The inner loop needs this many steps a second, and a rigid body half as many. */
  static final double STEPS_PER_SECOND = 60;

  /**
   * A step errs by these shares of how much a rate changes in it; more as a surface meets its stop.
   */
  static final double KINK_SHARE = 0.04;

  static final double STOP_SHARE = 0.3;

  /** What a command's unknown course within a tick does to p and to q, for each unit of it. */
  static final double ROLL_SHAPE = 0.1;

  static final double PITCH_SHAPE = 0.001;

  /** What a gust at an unknown moment of a step does to each state's rate, for each radian. */
  static final double[] BUFFET = {0, 0, 0, 0, 0, 0, 20, 10, 6, 0, 0, 0, 0, 15, 0, 6};

  /** Below this speed, the same force turns the flight path faster, so its drive wanders more. */
  static final double SLOW_FT_S = 300;

  // How noise levels adapt. A level's logarithm moves at a pace, a second, times the excess of a
  // squared score over its usual value. Chance alone makes that square 1, so levels sink unless
  // the readings hold them up.

  /** A drive's score is the trend of its corrections over this long. */
  static final double TREND_SECONDS = 0.25;

  static final double DRIVE_PACE = 3;
  static final double USUAL_TREND = 1.7;

  /** The scores of gusts, and of slips in attitude and position, are the readings' errors. */
  static final double ERROR_PACE = 2;

  static final double USUAL_ERROR = 1.5;

  /** Scores are cut off here, or the levels would rise to hide an event before it is found. */
  static final double HIGHEST_SQUARE = 7;

  /** In ft²/s³. Even still air has this much, which also takes up the curve of the earth. */
  static final double LEAST_GUSTS = 0.0005;

  // Changes. Rarities are in twice the log-likelihood, beside a command's 0.

  /** A reading or a drift of fewer deviations than this has not moved. */
  static final double ORDINARY = 2.5;

  /** A leap is allowed to be this many times what the surprising row shows of it. */
  static final double LEAP_ALLOWANCE = 2;

  /** After a leap, a drive wanders by this share of the leap's variance in a second. */
  static final double AFTERMATH = 0.1;

  /**
   * A control that moves one moment by its usual leap moves the other drives by this share of
   * theirs.
   */
  static final double COUPLING = 0.5;

  /** How far a command between two rows may leave each reading, as a share of its error. */
  static final double MID_STEP_SHARE = 0.2;

  /** Under this share of its usual leap, a command of the inner loop has only been adjusted. */
  static final double LEAST_COMMAND = 0.3;

  /** While the roll command gains this variance a second, p may leap by this much at a stop. */
  static final double BRISK_ROLL = 0.1;

  static final double BRUSHED_STOP_RAD_S = 0.05;

  /** A change of thrust is as rare as a fault, whether the engine or the throttle made it. */
  static final double FAULT_RARITY = 4;

  static final double GUST_RARITY = 4;
  static final double MISFIT_RARITY = 14;
  static final double JUMP_RARITY = 25;

  /** In air rougher than this, in ft²/s³, gusts mimic a change of force, which is then rarer. */
  static final double ROUGH_AIR = 1;

  // Alarms and blame.

  /** No alarm comes this soon after the start, or after another of its kind. */
  static final double FIRST_SECONDS = 0.5;

  static final double QUIET_SECONDS = 0.35;

  /**
   * Without the inner loop's equations, a state's answer to an event may surprise for this long.
   */
  static final double ANSWER_SECONDS = 1;

  /**
   * What differs from the F-16 within this long of the start is how the aircraft is, and no event.
   */
  static final double PROBATION_SECONDS = 1;

  /** A fault is blamed once it has held this long, and withdrawn if found this often in a row. */
  static final double CONFIRMING_SECONDS = 0.09;

  static final int STRIKES = 3;

  /** Less than this, beyond two deviations, is no damage. */
  static final double LEAST_LOSS = 0.02;

  static final double LEAST_CG_SHIFT = 0.002;

  /** The variance that a loss gains in a second once found, lest a first poor estimate stick. */
  static final double DAMAGE_WANDER = 1e-3;

  // The learners.

  /** A sample is a drive's mean over this long, which averages out most of the sensors' noise. */
  static final double SAMPLE_SECONDS = 0.1;

  /** A sample's ridge is at least what this share of a good sensor's noise would give it. */
  static final double SAMPLE_NOISE = 0.5;

  /**
   * A command that has moved by less than this share of its ridge, squared, has no law to learn.
   */
  static final double STEADY_COMMAND = 0.3;

  /** This share of a drive's wandering is put down to the controls, and the rest to its slopes. */
  static final double CONTROLS_SHARE = 0.2;

  /** The filter allows for so many times the learner's doubt of the change over this long. */
  static final double DOUBT_FACTOR = 2;

  static final double DOUBT_SECONDS = 0.3;

  /** No slope is believed beyond this many of its deviations, or a step might not be stable. */
  static final double STEEPEST = 6;

  private Tuning() {}
}
