// The flight as the page holds it, and what it was at any time.

/**
 * One aircraft. The columns have a value for each sample, in the units of flight.csv.
 * @typedef {object} Track
 * @property {string} name
 * @property {number[]} t
 * @property {number[]} pe
 * @property {number[]} pn
 * @property {number[]} alt
 * @property {number[]} agl
 * @property {number[]} phi
 * @property {number[]} theta
 * @property {number[]} psi
 * @property {number[]} vt
 * @property {number[]} nz
 * @property {number[]} mode an index into `modes`
 * @property {number[]} alarms how many there have been
 * @property {{name: string, colour: string}[]} modes
 * @property {Vec[]} waypoints
 */

/**
 * A square grid of posts, row by row from the south-west.
 * @typedef {object} Land
 * @property {boolean} flat whether it is level, and goes on for ever
 * @property {number} side
 * @property {number} west
 * @property {number} south
 * @property {number} spacing
 * @property {number} lowest
 * @property {string} posts Base64, five bytes each: feet above `lowest` (big-endian), red, green, blue
 */

/**
 * @typedef {object} Scene
 * @property {Track[]} tracks the scenario's own aircraft first
 * @property {{t: number, kind: string, text: string}[]} events those of the first aircraft
 * @property {{t: number, escapes: {t: number, kind: string, open: boolean, path: Vec[]}[]}[]} triggers the last escape set each off
 * @property {{corners: Vec[], normal: Vec, rgb: Vec}[]} airframe
 * @property {Land} land
 * @property {Vec} sun
 * @property {boolean} monitored
 * @property {string} escapeName
 * @property {string[]} unmeasured the columns that are drawn but were never measured
 * @property {number} ticksPerSecond
 * @property {number} aircraftLength
 * @property {number} overviewHeading
 */

/**
 * @typedef {object} Pose
 * @property {number} sample the last up to this time
 * @property {Vec} place
 * @property {Axes} axes
 * @property {number} agl
 * @property {number} vt
 * @property {number} nz
 */

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/** @type {Scene} */
const scene = JSON.parse(element("#data", HTMLScriptElement).text);
const own = scene.tracks[0];
const startTime = own.t[0];
const endTime = Math.max(...scene.tracks.map((track) => track.t[track.t.length - 1]));

/** When each alarm was raised. The list of events is cut short in a long flight, and this is not. */
const alarmTimes = own.t.filter((_, i) => own.alarms[i] > (own.alarms[i - 1] ?? 0));

/** What is marked on the path and on the slider, the gravest last. */
const marks = [
  ...alarmTimes.map((t) => ({ t, kind: "alarm" })),
  ...scene.events.filter(({ kind }) => ["gcas", "fault", "violation"].includes(kind)),
];

/** Times are stored rounded, so two that are this near are the same. */
const SAME_TIME = 1e-4;

/** @type {(track: Track, sample: number) => Vec} */
const placeOf = (track, sample) => [track.pe[sample], track.pn[sample], track.alt[sample]];

/** @type {(track: Track, sample: number) => Vec} */
const footOf = (track, sample) => [
  track.pe[sample],
  track.pn[sample],
  track.alt[sample] - track.agl[sample],
];

/**
 * Before its first sample and after its last, an aircraft stays where it is.
 * @type {(track: Track, time: number) => Pose}
 */
function poseAt(track, time) {
  const { t } = track;
  let sample = 0;
  let after = t.length;
  while (after - sample > 1) {
    const middle = (sample + after) >> 1;
    if (t[middle] <= time + SAME_TIME) sample = middle;
    else after = middle;
  }
  const next = Math.min(sample + 1, t.length - 1);
  const since = time - t[sample];
  const share = next > sample && since > SAME_TIME ? since / (t[next] - t[sample]) : 0;
  /** @type {(column: number[]) => number} */
  const at = (column) => column[sample] + share * (column[next] - column[sample]);
  return {
    sample,
    place: [at(track.pe), at(track.pn), at(track.alt)],
    axes: axesOf(at(track.phi), at(track.theta), at(track.psi)),
    agl: at(track.agl),
    vt: at(track.vt),
    nz: at(track.nz),
  };
}
