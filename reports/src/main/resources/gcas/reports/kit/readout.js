// Shows the values of a chart where the reader points.

/** @typedef {{label: string, log: boolean, from: number, to: number}} Scale */
/** @typedef {{name: string, kind?: string, columns: number[][], title?: string, command?: string}} Series */
/** @typedef {{title: string, x: Scale, y: Scale, layers: Series[]}} Values */

/** A point is pointed at from within so many pixels. */
const POINTING_REACH = 12;

const tip = Object.assign(document.createElement("div"), { className: "readout", hidden: true });
document.body.append(tip);

/** The command that flies the flight under the pointer again, if there is one. */
let pointedCommand = "";

/** @type {(text: string) => number[]} the first character is each number's size in bytes */
function unpack(text) {
  const size = Number(text[0]);
  const view = new DataView(Uint8Array.from(atob(text.slice(1)), (c) => c.charCodeAt(0)).buffer);
  return Array.from({ length: view.byteLength / size }, (_, i) =>
    size === 4 ? view.getFloat32(4 * i) : view.getFloat64(8 * i),
  );
}

/** @type {(scale: Scale, value: number) => number} from 0 at one end of the axis to 1 at the other */
const shareOf = ({ log, from, to }, value) =>
  log ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);

/** @type {(scale: Scale, share: number) => number} */
const valueAt = ({ log, from, to }, share) =>
  log ? from * (to / from) ** share : from + share * (to - from);

/** @type {(value: number) => string} */
function digits(value) {
  if (!Number.isFinite(value)) return "–";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-3 || size >= 1e12)) return value.toExponential(2);
  const style = size < 1e4 ? { maximumSignificantDigits: 5 } : { maximumFractionDigits: 1 };
  return (value + 0).toLocaleString("en-US", style);
}

/** @type {(values: number[], distance: (i: number) => number) => number} -1 if all are NaN */
function closest(values, distance) {
  let best = -1;
  let least = Infinity;
  values.forEach((_, i) => {
    if (distance(i) < least) [best, least] = [i, distance(i)];
  });
  return best;
}

/** @type {(values: number[], wanted: number) => number} */
const closestTo = (values, wanted) => closest(values, (i) => Math.abs(values[i] - wanted));

/** The folder that this page lies in, quoted for a shell. */
function pageFolder() {
  if (location.protocol !== "file:") return "FOLDER";
  const path = decodeURIComponent(location.pathname).replace(/^\/(?=\w:)|\/[^/]*$/g, "");
  return /^[\w./:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/**
 * The point within reach that is nearest to the pointer; of two as near, the one drawn on top.
 * @type {(values: Values, x: number, y: number, box: DOMRect) => string[][]}
 */
function pointRows(values, x, y, box) {
  let reach = POINTING_REACH;
  /** @type {string[][]} */
  let rows = [];
  for (const { name, kind, columns, title = "", command = "" } of values.layers) {
    if (kind !== "points") continue;
    const [xs, ys, numbers] = columns;
    /** @type {(i: number) => number} */
    const pixels = (i) =>
      Math.hypot(
        (shareOf(values.x, xs[i]) - x) * box.width,
        (shareOf(values.y, ys[i]) - y) * box.height,
      );
    const i = closest(xs, pixels);
    if (i < 0 || pixels(i) > reach) continue;
    reach = pixels(i);
    const number = String(numbers?.[i]);
    pointedCommand = command.replaceAll("#", number).replaceAll("FOLDER", pageFolder);
    rows = [
      numbers ? [`${title} ${number}`, name] : [name, ""],
      [values.x.label, digits(xs[i])],
      [values.y.label, digits(ys[i])],
    ];
  }
  return rows;
}

/** @type {(values: Values, x: number, y: number) => string[][]} every other layer's value there */
function layerRows(values, x, y) {
  const curves = values.layers.filter(({ kind }) => kind === "line" || kind === "band");
  // All are read at one place: that of the nearest sample of any.
  const places = curves.map(({ columns: [xs] }) => xs[closestTo(xs, x)]);
  const at = places[closestTo(places, x)] ?? x;
  const rows = curves.length > 0 ? [[values.x.label, digits(at)]] : [];
  for (const { name, kind, columns } of values.layers) {
    const [xs, ys, more] = columns;
    const label = name || (kind === "bars" ? values.y.label : `${values.title} (${values.y.label})`);
    if ((kind === "line" || kind === "band") && xs.some((v) => v <= at) && xs.some((v) => v >= at)) {
      const i = closestTo(xs, at);
      rows.push([label, digits(ys[i]) + (kind === "band" ? ` to ${digits(more[i])}` : "")]);
    } else if (kind === "shade" && xs[0] <= at && at < xs[1]) {
      rows.push(["during", name]);
    } else if (kind === "bars") {
      const i = xs.findIndex((edge) => edge > x) - 1;
      if (i >= 0) rows.push([`${digits(xs[i])} to ${digits(xs[i + 1])}`, `${digits(ys[i])} ${label}`]);
    } else if (kind === "grid") {
      const [column, row] = [closestTo(xs, x), closestTo(ys, y)];
      rows.push([values.x.label, digits(xs[column])], [values.y.label, digits(ys[row])]);
      rows.push(["value", `${digits(more[row * xs.length + column])} ${name}`]);
    }
  }
  return rows;
}

/** @type {(values: Values, event: PointerEvent, box: DOMRect) => void} */
function showValues(values, event, box) {
  const x = (event.clientX - box.left) / box.width;
  const y = (box.bottom - event.clientY) / box.height;
  pointedCommand = "";
  const point = pointRows(values, x, y, box);
  const rest = pointedCommand ? [] : layerRows(values, valueAt(values.x, x), valueAt(values.y, y));
  const cells = [...point, ...rest].flat();
  tip.replaceChildren(
    ...cells.map((textContent) => Object.assign(document.createElement("span"), { textContent })),
  );
  if (pointedCommand) {
    tip.append(
      Object.assign(document.createElement("small"), { textContent: "To fly it again (click to copy):" }),
      Object.assign(document.createElement("code"), { textContent: pointedCommand }),
    );
  }
  tip.hidden = cells.length === 0;
  const beyond = event.clientX + 16 + tip.offsetWidth > document.documentElement.clientWidth;
  tip.style.left = `${Math.max(0, event.clientX + (beyond ? -16 - tip.offsetWidth : 16))}px`;
  tip.style.top = `${Math.min(event.clientY + 16, innerHeight - tip.offsetHeight)}px`;
}

for (const plot of document.querySelectorAll("[data-values]")) {
  /** @type {Values | undefined} unpacked when it is first needed */
  let values;
  /** @type {(event: Event) => void} */
  const point = (event) => {
    if (!values) {
      const packed = JSON.parse(plot.getAttribute("data-values") ?? "");
      for (const layer of packed.layers) layer.columns = (layer.columns ?? []).map(unpack);
      values = /** @type {Values} */ (packed);
    }
    showValues(values, /** @type {PointerEvent} */ (event), plot.getBoundingClientRect());
  };
  plot.addEventListener("pointermove", point);
  plot.addEventListener("pointerdown", point);
  plot.addEventListener("pointerleave", () => (tip.hidden = true));
  plot.addEventListener("click", () => {
    // A browser may refuse, and the command can still be read.
    if (pointedCommand) navigator.clipboard?.writeText(pointedCommand).catch(() => {});
  });
}
