// The words and numbers around the picture, and the cursors on the charts.

const EVENT_SHOWN_SECONDS = 1.5;
const MOST_BOLD_ALARMS = 40;

/** @type {(value: number, decimals?: number) => string} */
function figure(value, decimals = 0) {
  const rounded = Number(value.toFixed(decimals)) + 0; // Adding 0 turns -0 into 0.
  return rounded.toLocaleString("en-US", { minimumFractionDigits: decimals });
}

/** @type {Record<string, string>} the column behind each reading that has another name */
const COLUMN_OF = { bank: "phi", pitch: "theta", heading: "psi" };

/** @type {(name: string, text: string) => void} */
function show(name, text) {
  const measured = !scene.unmeasured.includes(COLUMN_OF[name] ?? name);
  element(`#replay-${name}`, HTMLElement).textContent = measured ? text : "–";
}

/** @type {(parent: Element, tag: string, className: string, text?: string) => HTMLElement} */
function append(parent, tag, className, text = "") {
  return parent.appendChild(
    Object.assign(document.createElement(tag), { className, textContent: text }),
  );
}

/** @type {(time: number) => string} how far along the slider it lies */
const along = (time) => `${(100 * (time - startTime)) / (endTime - startTime || 1)}%`;

/** The plot of each chart against time. */
const timelines = [...document.querySelectorAll(".timeline")].map((box) => ({
  box: /** @type {HTMLElement} */ (box),
  from: Number(box.getAttribute("data-from")),
  to: Number(box.getAttribute("data-to")),
  cursor: append(box, "div", "cursor"),
}));

/** Colours the slider by mode, marks the events on it, and says what the colours mean. */
function buildKey() {
  const strip = element("#replay-strip", HTMLElement);
  const stops = own.mode.flatMap((mode, i) =>
    i > 0 && mode !== own.mode[i - 1]
      ? [own.mode[i - 1], mode].map((each) => `${own.modes[each].colour} ${along(own.t[i])}`)
      : [],
  );
  const first = `${own.modes[0].colour} 0%`;
  strip.style.background = `linear-gradient(to right, ${[first, first, ...stops]})`;
  for (const { t, kind } of marks) {
    const crowded = kind === "alarm" && alarmTimes.length > MOST_BOLD_ALARMS;
    const { style } = append(strip, "i", crowded ? "crowded" : "");
    Object.assign(style, { left: along(t), background: MARK_COLOURS[kind] });
  }

  const key = element("#replay-key", HTMLElement);
  own.modes.forEach(({ name, colour }) =>
    append(key, "li", "line", name).style.setProperty("--colour", colour),
  );
  new Set(marks.map(({ kind }) => kind)).forEach((kind) =>
    append(key, "li", "spot", kind === "gcas" ? "Auto-GCAS" : kind).style.setProperty(
      "--colour",
      MARK_COLOURS[kind],
    ),
  );
  if (scene.triggers.some(({ escapes }) => escapes.some(({ open }) => open)))
    append(key, "li", "dashed", "predicted escape, open").style.setProperty(
      "--colour",
      OPEN_ESCAPE,
    );
  if (scene.triggers.length > 0)
    append(key, "li", "dashed", scene.escapeName).style.setProperty("--colour", ESCAPE);
  if (scene.tracks.length === 1) element("#replay-traffic", HTMLElement).remove();
}

/** @param {number} time */
function showReadings(time) {
  const { sample, place, axes, agl, vt, nz } = poseAt(own, time);
  const mode = own.modes[own.mode[sample]];
  show("time", `${figure(time, 2)} s`);
  show("mode", mode.name);
  element("#replay-mode", HTMLElement).style.setProperty("--colour", mode.colour);
  show("alt", `${figure(place[2])} ft`);
  show("agl", `${figure(agl)} ft`);
  show("vt", `${figure(vt)} ft/s`);
  show("nz", `${figure(nz, 1)} g`);
  // These come from the axes that are drawn, and so stay within their usual ranges.
  show("bank", `${figure(Math.atan2(-axes.right[2], axes.top[2]) / DEGREE)}°`);
  show("pitch", `${figure(Math.asin(axes.nose[2]) / DEGREE)}°`);
  show("heading", `${Math.round(360 + Math.atan2(axes.nose[0], axes.nose[1]) / DEGREE) % 360}°`);
  show("alarms", scene.monitored ? figure(own.alarms[sample]) : "off");
  if (scene.tracks.length > 1) {
    const distances = scene.tracks
      .slice(1)
      .map((other) => Math.hypot(...plus(poseAt(other, time).place, -1, place)));
    show("nearest", `${figure(Math.min(...distances))} ft`);
  }

  const notices = element("#replay-events", HTMLElement);
  notices.replaceChildren();
  scene.events
    .filter(
      ({ t, kind }) =>
        t <= time + SAME_TIME && (kind === "violation" || time < t + EVENT_SHOWN_SECONDS),
    )
    .slice(-3)
    .forEach(({ kind, text }) =>
      append(notices, "li", kind, text).style.setProperty("--colour", MARK_COLOURS[kind] ?? ""),
    );

  for (const { from, to, cursor } of timelines) {
    cursor.style.left = `${100 * clamp((time - from) / (to - from), 0, 1)}%`;
  }
}

/** @type {(gridStep: number, enlargement: number) => void} */
function showScales(gridStep, enlargement) {
  const parts = [`grid ${figure(gridStep)} ft`];
  if (!land.flat) parts.push(`contours ${figure(contourStep)} ft`);
  parts.push(
    enlargement < 1.05
      ? "aircraft to scale"
      : `aircraft enlarged ${figure(enlargement, enlargement < 3 ? 1 : 0)}×`,
  );
  show("scales", parts.join(" · "));
}
