// Keeps the time, and answers the pointer and the keyboard.

const stage = element("#replay-stage", HTMLCanvasElement);
const thumbnail = element("#replay-thumbnail", HTMLCanvasElement);
const slider = element("#replay-slider", HTMLInputElement);
const playButton = element("#replay-play", HTMLButtonElement);
const speed = element("#replay-speed", HTMLSelectElement);
const camera = new Camera();
const backdrop = new Backdrop();

let time = startTime;
let playing = false;
/** The clock's reading, in milliseconds, when the time was last moved on by playing. */
let playedAt = 0;
let frameRequested = false;
let viewName = "follow";
let addressIsDue = false;

/** Times are listed, and put in the address, to a thousandth of a second. */
const LISTED_ROUNDING = 0.00051;

/** While playing, "previous" passes over events of so many seconds ago, or it would never move. */
const JUST_PLAYED_SECONDS = 0.7;

function draw() {
  const { clientWidth: width, clientHeight: height } = stage;
  const pen = stage.getContext("2d");
  if (!pen || width === 0) return;
  const density = Math.min(2, devicePixelRatio);
  Object.assign(stage, {
    width: Math.round(width * density),
    height: Math.round(height * density),
  });
  pen.scale(density, density);
  const lens = camera.lens(time, width, height);
  backdrop.update(lens);
  const painter = new Painter(pen, lens, backdrop, camera.view.size);
  painter.paint(time);
  showScales(backdrop.gridStep, painter.enlargement(own, poseAt(own, time).place));
  // The thumbnail shows the middle of the picture, unless the aircraft may be anywhere in it.
  const zoom = (thumbnail.width / stage.width) * (camera.view === VIEWS.overview ? 1 : 2.5);
  const [w, h] = [stage.width * zoom, stage.height * zoom];
  thumbnail
    .getContext("2d")
    ?.drawImage(stage, (thumbnail.width - w) / 2, (thumbnail.height - h) / 2, w, h);
}

/** However many changes there are, it draws once a frame. */
function redraw() {
  if (frameRequested) return;
  frameRequested = true;
  requestAnimationFrame(() => {
    if (playing) {
      const now = performance.now();
      // A page that was out of sight resumes where it was.
      seek(time + (Number(speed.value) * Math.min(250, now - playedAt)) / 1000);
      playedAt = now;
      if (time >= endTime) play(false);
    }
    draw();
    frameRequested = false;
    if (playing) redraw();
  });
}

/** @param {number} seconds */
function seek(seconds) {
  time = clamp(seconds, startTime, endTime);
  slider.valueAsNumber =
    time < endTime ? Math.round(time * scene.ticksPerSecond) : Number(slider.max);
  slider.setAttribute("aria-valuetext", `${figure(time, 2)} seconds`);
  showReadings(time);
  redraw();
  updateAddress();
}

/** So that the moment can be shared. Browsers refuse to change an address at every frame. */
function updateAddress() {
  if (addressIsDue) return;
  addressIsDue = true;
  setTimeout(() => {
    addressIsDue = false;
    const moved = time > startTime || viewName !== "follow" || location.hash !== "";
    const address = `#t=${Number(time.toFixed(3))}&view=${viewName}`;
    if (moved && address !== location.hash) history.replaceState(null, "", address);
  }, 350);
}

/** @param {boolean} wanted */
function play(wanted) {
  playing = wanted;
  playedAt = performance.now();
  playButton.textContent = playing ? "Pause" : "Play";
  seek(playing && time >= endTime ? startTime : time);
}

/** @param {1 | -1} direction to the next event, or to the one before */
function skip(direction) {
  const least = playing && direction < 0 ? JUST_PLAYED_SECONDS * Number(speed.value) : SAME_TIME;
  const times = scene.events.map(({ t }) => t).filter((t) => direction * (t - time) > least);
  seek(direction > 0 ? Math.min(endTime, ...times) : Math.max(startTime, ...times));
}

/** @param {string} name */
function chooseView(name) {
  viewName = name;
  updateAddress();
  camera.choose(name);
  for (const button of document.querySelectorAll("[data-view]")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("data-view") === name));
  }
  redraw();
}

/** An address may end in a moment and a view, such as #t=4.5&view=overview. */
function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  chooseView(Object.keys(VIEWS).find((name) => name === wanted.get("view")) ?? "follow");
  const asked = Number(wanted.get("t") ?? NaN);
  const exact = [...scene.events.map(({ t }) => t), ...own.t].find(
    (t) => Math.abs(t - asked) < LISTED_ROUNDING,
  );
  seek(exact ?? (Number.isNaN(asked) ? startTime : asked));
  if (wanted.has("t")) stage.scrollIntoView();
}

/** @type {Record<string, () => void>} what each key does in the picture; a button names its key */
const KEYS = {
  " ": () => play(!playing),
  ArrowLeft: () => camera.orbit(10, 0),
  ArrowRight: () => camera.orbit(-10, 0),
  ArrowUp: () => camera.orbit(0, 5),
  ArrowDown: () => camera.orbit(0, -5),
  "+": () => camera.magnify(1.4),
  "=": () => camera.magnify(1.4),
  "-": () => camera.magnify(1 / 1.4),
  "[": () => skip(-1),
  "]": () => skip(1),
};

function listenToKeysAndButtons() {
  /** @type {(event: KeyboardEvent) => void} */
  const press = (event) => {
    const forSlider = event.target === slider && event.key.startsWith("Arrow");
    if (event.key in KEYS && !forSlider && !(event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      KEYS[event.key]();
      redraw();
    }
  };
  stage.addEventListener("keydown", press);
  slider.addEventListener("keydown", press);
  slider.addEventListener("input", () => seek(slider.valueAsNumber / scene.ticksPerSecond));
  for (const button of document.querySelectorAll("[data-key]")) {
    button.addEventListener("click", () => {
      KEYS[button.getAttribute("data-key") ?? ""]();
      redraw();
    });
  }
  for (const button of document.querySelectorAll("[data-view]")) {
    button.addEventListener("click", () => chooseView(button.getAttribute("data-view") ?? ""));
  }
}

/** @type {(target: HTMLElement, moved: (event: PointerEvent, before: PointerEvent) => void) => void} */
function onDrag(target, moved) {
  /** @type {PointerEvent} */
  let before;
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    target.setPointerCapture(event.pointerId);
    before = event;
  });
  target.addEventListener("pointermove", (event) => {
    if (target.hasPointerCapture(event.pointerId) && event.pointerId === before.pointerId) {
      moved(event, before);
      before = event;
    }
  });
}

function listenToPointer() {
  onDrag(stage, (event, before) => {
    camera.orbit((event.clientX - before.clientX) / 3, (event.clientY - before.clientY) / 3);
    redraw();
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      // Until the picture is clicked the wheel scrolls the page. A touchpad's pinch comes with Ctrl.
      if (document.activeElement !== stage && !event.ctrlKey) return;
      event.preventDefault();
      camera.magnify(1.15 ** -Math.sign(event.deltaY));
      redraw();
    },
    { passive: false },
  );
  for (const { box, from, to } of timelines) {
    /** @type {(event: MouseEvent) => void} */
    const point = (event) => {
      const { left, width } = box.getBoundingClientRect();
      seek(from + ((to - from) * (event.clientX - left)) / width);
    };
    box.addEventListener("click", point);
    onDrag(box, point);
  }
}

document.querySelectorAll(".replay").forEach((part) => part.removeAttribute("hidden"));
slider.min = String(Math.round(startTime * scene.ticksPerSecond));
slider.max = String(Math.ceil((endTime - SAME_TIME) * scene.ticksPerSecond));
buildKey();
listenToKeysAndButtons();
listenToPointer();
followAddress();
addEventListener("hashchange", followAddress);
new ResizeObserver(redraw).observe(stage);
new IntersectionObserver((changes) => {
  thumbnail.hidden = changes[changes.length - 1].boundingClientRect.bottom > 0;
}).observe(stage);
