// Draws the paths, the waypoints, the escapes and the aircraft over the backdrop.

const INK = "#1f2933";
/** @type {Record<string, string>} */
const MARK_COLOURS = { alarm: "#aa3377", gcas: "#0072b2", fault: INK, violation: "#a63c00" };
const ESCAPE = "#b3261e";
const OPEN_ESCAPE = "#00794f";
const RIBBON_SECONDS = 2.5;
const ESCAPE_SHOWN_SECONDS = 8;

/** One frame of the replay. */
class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen scaled to CSS pixels
   * @param {Lens} lens
   * @param {Backdrop} backdrop already updated for this lens
   * @param {number} size the least length of an aircraft, as a share of its distance
   */
  constructor(pen, lens, backdrop, size) {
    this.pen = pen;
    this.lens = lens;
    this.backdrop = backdrop;
    this.size = size;
  }

  /** @param {number} time */
  paint(time) {
    const { pen, lens, backdrop } = this;
    pen.globalAlpha = 1;
    pen.lineJoin = pen.lineCap = "round";
    pen.drawImage(backdrop.canvas, 0, 0, lens.width, lens.height);
    const flying = scene.tracks.map((track) => ({ track, pose: poseAt(track, time) }));
    flying.sort((a, b) => lens.see(b.pose.place)[2] - lens.see(a.pose.place)[2]);
    for (const { track, pose } of flying) {
      this.shadow(track, pose);
      this.path(track, pose);
      track.waypoints.forEach((place, i) => this.waypoint(place, i + 1));
    }
    this.escapes(time);
    const passed = marks.filter(({ t }) => t <= time + SAME_TIME);
    for (const { t, kind } of passed) {
      this.spot(poseAt(own, t).place, kind === "alarm" ? 4.5 : 7, MARK_COLOURS[kind], "#fff");
    }
    for (const { track, pose } of flying) {
      const scale = this.enlargement(track, pose.place);
      if (track === own) this.ribbon(time, scale);
      this.aircraft(pose, scale);
      if (track !== own) this.label(pose.place, track.name, 30);
    }
    // A crash ends with the aircraft on top of its spot, so that gets a ring too.
    for (const { t, kind } of passed) {
      if (kind === "violation") this.ring(poseAt(own, t).place, MARK_COLOURS[kind]);
    }
    this.compass();
  }

  /** @type {(track: Track, place: Vec) => number} how many times too large an aircraft is drawn */
  enlargement(track, place) {
    const size = track === own ? this.size : 0.1;
    return Math.max(1, (size * this.lens.see(place)[2]) / scene.aircraftLength);
  }

  /** @type {(track: Track, pose: Pose) => void} the track on the ground, and plumb lines to it */
  shadow(track, { sample, place, agl }) {
    const foot = plus(place, -agl, [0, 0, 1]);
    const flown = track.t.slice(0, sample + 1);
    this.stroke([[...flown.map((_, i) => footOf(track, i)), foot]], INK, 1.5, 0.3);
    const every = Math.ceil(track.t.length / 60);
    const plumbs = flown.flatMap((_, i) =>
      i % every ? [] : [[placeOf(track, i), footOf(track, i)]],
    );
    this.stroke(plumbs, INK, 1, 0.13);
    this.stroke([[place, foot]], INK, 1.2, 0.6, [2, 4]);
    this.spot(foot, 2.5, INK, INK);
  }

  /** @type {(track: Track, pose: Pose) => void} bold so far, and thin from here on */
  path(track, { sample, place }) {
    const samples = track.t.map((_, i) => ({ place: placeOf(track, i), mode: track.mode[i] }));
    const now = { place, mode: track.mode[sample] };
    const ahead = [now, ...samples.slice(sample + 1)];
    const flown = [...samples.slice(0, sample + 1), now];
    this.stroke([flown.map((each) => each.place)], "#fff", 6, 0.7);
    for (const [part, width, alpha] of /** @type {const} */ ([
      [ahead, 1.5, 0.75],
      [flown, 3.5, 1],
    ])) {
      for (let from = 0, to = 1; to < part.length; to++) {
        if (to === part.length - 1 || part[to].mode !== part[from].mode) {
          const stretch = part.slice(from, to + 1).map((each) => each.place);
          this.stroke([stretch], track.modes[part[from].mode].colour, width, alpha);
          from = to;
        }
      }
    }
  }

  /** @type {(time: number, scale: number) => void} the band that the wings swept */
  ribbon(time, scale) {
    const steps = 30;
    const seconds = Math.min(RIBBON_SECONDS, scale / 4); // Close up, it would fill the picture.
    const tips = Array.from({ length: steps + 1 }, (_, i) => {
      const { place, axes } = poseAt(own, time - (seconds * i) / steps);
      return [-1, 1].map((side) =>
        this.lens.see(plus(place, side * scale * 0.3 * scene.aircraftLength, axes.right)),
      );
    });
    for (let i = 0; i < steps; i++) {
      const { sample } = poseAt(own, time - (seconds * i) / steps);
      this.pen.fillStyle = own.modes[own.mode[sample]].colour;
      this.pen.globalAlpha = 0.3 * (1 - i / steps) ** 2;
      this.pen.fill(this.polygon([tips[i][0], tips[i][1], tips[i + 1][1], tips[i + 1][0]]));
    }
  }

  /**
   * The latest prediction of each escape, in green until it closes. The one that is taken is bold.
   * @param {number} time
   */
  escapes(time) {
    for (const { t, escapes } of scene.triggers) {
      const made = escapes.filter(
        (escape) => escape.t <= time + SAME_TIME && time < t + ESCAPE_SHOWN_SECONDS,
      );
      for (const escape of new Map(made.map((each) => [each.kind, each])).values()) {
        const width = escape === escapes[escapes.length - 1] ? 2.6 : 1.6;
        if (time < escape.t + ESCAPE_SHOWN_SECONDS)
          this.stroke([escape.path], escape.open ? OPEN_ESCAPE : ESCAPE, width, 1, [6, 5]);
      }
    }
  }

  /** @type {(pose: Pose, scale: number) => void} */
  aircraft({ place, axes }, scale) {
    const { pen, lens } = this;
    const faces = scene.airframe.flatMap(({ corners, normal, rgb }) => {
      const placed = corners.map((corner) => plus(place, scale, turn(axes, corner)));
      const facing = turn(axes, normal);
      if (dot(facing, plus(placed[0], -1, lens.eye)) > 0) return [];
      const seen = placed.map((corner) => lens.see(corner));
      const brightness = 0.86 + 0.16 * dot(facing, scene.sun);
      return {
        depth: seen.reduce((sum, corner) => sum + corner[2], 0) / seen.length,
        outline: this.polygon(seen),
        colour: `rgb(${rgb.map((level) => Math.round(level * brightness))})`,
      };
    });
    faces.sort((a, b) => b.depth - a.depth);
    Object.assign(pen, { globalAlpha: 1, strokeStyle: INK, lineWidth: 2 });
    faces.forEach(({ outline }) => pen.stroke(outline));
    pen.lineWidth = 0.6; // Closes the seams between faces.
    for (const { outline, colour } of faces) {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.fill(outline);
      pen.stroke(outline);
    }
  }

  /** @type {(place: Vec, number: number) => void} */
  waypoint(place, number) {
    this.stroke([[place, [place[0], place[1], groundBelow(place)]]], INK, 1, 0.4);
    this.spot(place, 8, "#fff", INK);
    this.label(place, String(number), 14);
  }

  compass() {
    const { pen, lens } = this;
    pen.save();
    pen.translate(lens.width - 30, lens.height - 30);
    Object.assign(pen, {
      globalAlpha: 0.8,
      fillStyle: "#fff",
      font: "600 12px system-ui",
      textAlign: "center",
    });
    pen.fill(new Path2D("M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0"));
    pen.fillStyle = INK;
    pen.fillText("N", 0, 4);
    pen.rotate(Math.atan2(lens.axes.right[1], lens.axes.right[0]));
    pen.fill(new Path2D("M0-19l5 9h-10z"));
    pen.restore();
  }

  /** @type {(place: Vec, colour: string) => void} */
  ring(place, colour) {
    this.spot(place, 22, `${colour}30`, colour, 3);
  }

  /** @type {(place: Vec, radius: number, fill: string, rim: string, rimWidth?: number) => void} */
  spot(place, radius, fill, rim, rimWidth = 1.5) {
    const { pen, lens } = this;
    const seen = lens.see(place);
    if (seen[2] < lens.nearest) return;
    Object.assign(pen, { globalAlpha: 1, fillStyle: fill, strokeStyle: rim, lineWidth: rimWidth });
    pen.beginPath();
    pen.arc(...lens.pixel(seen), radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }

  /** @type {(place: Vec, text: string, above: number) => void} */
  label(place, text, above) {
    const { pen, lens } = this;
    const seen = lens.see(place);
    if (seen[2] < lens.nearest) return;
    const [x, y] = lens.pixel(seen);
    Object.assign(pen, { globalAlpha: 1, fillStyle: INK, strokeStyle: "#fffc", lineWidth: 3 });
    Object.assign(pen, { font: "600 12px system-ui", textAlign: "center" });
    pen.strokeText(text, x, y - above);
    pen.fillText(text, x, y - above);
  }

  /** @type {(seen: Vec[]) => Path2D} empty if any corner is too near */
  polygon(seen) {
    const outline = new Path2D();
    if (seen.every((corner) => corner[2] > this.lens.nearest)) {
      seen.forEach((corner) => outline.lineTo(...this.lens.pixel(corner)));
      outline.closePath();
    }
    return outline;
  }

  /**
   * Lines through places in the world. They are faint where the ground is in front of them.
   * @type {(lines: Vec[][], colour: string, width: number, alpha: number, dashes?: number[]) => void}
   */
  stroke(lines, colour, width, alpha, dashes = []) {
    const { pen, lens, backdrop } = this;
    const [inSight, hidden] = [new Path2D(), new Path2D()];
    /** @type {(from: Vec, to: Vec) => Vec} */
    const clipped = (from, to) =>
      from[2] >= lens.nearest
        ? from
        : plus(from, (lens.nearest - from[2]) / (to[2] - from[2]), plus(to, -1, from));
    for (const line of lines) {
      const seen = line.map((place) => lens.see(place));
      let previous = null;
      for (let i = 1; i < seen.length; i++) {
        if (seen[i - 1][2] < lens.nearest) previous = null;
        if (Math.max(seen[i - 1][2], seen[i][2]) < lens.nearest) continue;
        const from = clipped(seen[i - 1], seen[i]);
        const start = lens.pixel(from);
        const part = backdrop.hides(...start, from[2]) ? hidden : inSight;
        if (part !== previous) part.moveTo(...start);
        part.lineTo(...lens.pixel(clipped(seen[i], seen[i - 1])));
        previous = part;
      }
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
    pen.setLineDash(dashes);
    pen.stroke(inSight);
    pen.globalAlpha = alpha / 4;
    pen.stroke(hidden);
    pen.setLineDash([]);
  }
}
