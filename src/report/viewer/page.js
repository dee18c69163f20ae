// Connects the page's controls to the views and the plots. Names enter the page as text, never as markup.

const find = (selector) => document.querySelector(selector);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name.replace(/[^\p{L}\p{N}.]+/gu, "-").toLowerCase() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function offerSvg(figure) {
  const save = () => {
    const svg = figure.querySelector("svg").cloneNode(true);
    svg.querySelector(".cursor")?.remove();
    download(new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }), `${svg.ariaLabel}.svg`);
  };
  figure.append(element("button", { onclick: save }, "Save SVG"));
}

/** Lets a click on a plot choose a frame. Returns a function that moves the plot's cursor to a frame. */
function followPlot(cursor, frames, show) {
  const recorded = cursor.dataset.places.split(" ").map(Number);
  const places = frames.map((frame) => recorded[frame.index] ?? NaN);
  const svg = cursor.ownerSVGElement;
  svg.onpointerdown = (event) => {
    const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const misses = places.map((place) => (Number.isNaN(place) ? Infinity : Math.abs(place - x)));
    show(misses.indexOf(Math.min(...misses)));
  };
  return (frame) => cursor.setAttribute("transform", `translate(${Number.isNaN(places[frame]) ? -10 : places[frame]})`);
}

function addPlayer({ frames, timed }, state, refresh) {
  const [scrub, play] = [find("#scrub"), find("#play")];
  const show = (index) => {
    const frame = frames[index];
    const time = timed ? `${Number(frame.time.toPrecision(6))} s` : "";
    const count = frames.length > 1 ? `${index + 1} of ${frames.length}` : "";
    state.frame = scrub.value = index;
    find("#moment").textContent = [count, time, frame.label].filter(Boolean).join("  ·  ");
    cursors.forEach((move) => move(index));
    refresh();
  };
  const cursors = [...document.querySelectorAll(".cursor")].map((cursor) => followPlot(cursor, frames, show));

  // A run plays in about six seconds; a few separate trials get half a second each.
  const perFrame = Math.min(6000 / frames.length, 500);
  let timer = null;
  const pause = () => {
    clearInterval(timer);
    [timer, play.textContent] = [null, "Play"];
  };
  play.onclick = () => {
    if (timer !== null) return pause();
    const start = performance.now() - state.frame * perFrame;
    const next = () => Math.floor((performance.now() - start) / perFrame) % frames.length;
    timer = setInterval(() => next() !== state.frame && show(next()), 33);
    play.textContent = "Pause";
  };
  scrub.max = frames.length - 1;
  scrub.oninput = () => {
    pause();
    show(scrub.valueAsNumber);
  };
  scrub.hidden = play.hidden = frames.length < 2;
  show(0);
}

/** A check box for each kind of part and for each part. Returns a function that hides or shows some parts. */
function addPartList(scene, point, refresh) {
  const kinds = { bone: "Bones", cartilage: "Articular surfaces", ligament: "Ligaments", tendon: "Tendons", pressure: "Pressure maps", axes: "Body axes" };
  const boxes = new Map();
  const hide = (parts, hidden) => {
    parts.forEach((part) => (part.hidden = hidden));
    for (const [box, members] of boxes) {
      box.checked = members.some((part) => !part.hidden);
      box.indeterminate = box.checked && members.some((part) => part.hidden);
    }
    refresh();
  };
  const checkBox = (name, parts) => {
    const box = element("input", { type: "checkbox", ariaLabel: name, onchange: () => hide(parts, !box.checked) });
    boxes.set(box, parts);
    return box;
  };
  const row = (part) =>
    element("label", { onpointerenter: () => point(part), onpointerleave: () => point(null) }, checkBox(part.name, [part]), part.name);
  for (const [kind, title] of Object.entries(kinds)) {
    const parts = scene.parts.filter((part) => part.kind === kind);
    const summary = element("summary", {}, checkBox(title, parts), title);
    if (parts.length) find("#parts").append(element("details", {}, summary, ...parts.map(row)));
  }
  hide([], false);
  return hide;
}

function addPointing(view, point, hide) {
  const tip = find("#tip");
  const update = (event) => {
    const found = event.type === "pointerleave" || event.buttons ? null : view.pick(event);
    Object.assign(tip, { hidden: !found, textContent: found?.text ?? "" });
    Object.assign(tip.style, { left: `${event.clientX + 14}px`, top: `${event.clientY + 14}px` });
    point(found?.part.paths ? found.part : null);
  };
  view.canvas.addEventListener("pointermove", update);
  view.canvas.addEventListener("pointerleave", update);
  view.canvas.ondblclick = (event) => view.pick(event) && hide([view.pick(event).part], true);
}

function addCameras(scene, joint, contact) {
  // Seen from the tibia, a flexing femur opens its notch to the eye and shows the cruciates.
  const still = find("#still");
  scene.bodies.forEach((name, body) => still.add(new Option(name, body, false, body === (scene.wrist ? 0 : 1))));
  let side = 0;
  const look = (chosen) => joint.look(jointCameras(scene, Number(still.value))[(side = chosen)][1]);
  find("#sides").append(...jointCameras(scene, 0).map(([name], at) => element("button", { onclick: () => look(at) }, name)));
  still.onchange = () => look(side);
  look(side);

  const choice = find("#body");
  const touching = new Set(scene.maps.flatMap((map) => [map.body, map.other]));
  const first = scene.wrist && scene.surfaces.some((surface) => surface.body === 0) ? 0 : 1;
  scene.bodies.forEach((name, body) => touching.has(body) && choice.add(new Option(name, body, false, body === first)));
  choice.onchange = () => contact.look(contactCamera(scene, Number(choice.value)));
  find("#contact").hidden = !touching.size;
  if (touching.size) choice.onchange();
}

function start(scene) {
  const state = { frame: 0, opacity: 1, pointed: null, ...colourScales(scene) };
  const views = ["joint", "contact"].map((name) => {
    const view = new View(find(`#${name} canvas`), scene, state);
    find(`#${name} .save`).onclick = async () => download(await view.snapshot(), `${name}.png`);
    return view;
  });
  const refresh = () => views.forEach((view) => view.refresh());
  const point = (part) => {
    if (part === state.pointed) return;
    state.pointed = part;
    refresh();
  };
  for (const name of ["opacity", "tension", "pressure"]) {
    const input = Object.assign(find(`#${name}`), { value: state[name] });
    input.oninput = () => {
      if (input.valueAsNumber > 0) state[name] = input.valueAsNumber;
      refresh();
    };
  }
  addCameras(scene, ...views);
  const hide = addPartList(scene, point, refresh);
  views.forEach((view) => addPointing(view, point, hide));
  addPlayer(scene, state, refresh);
}

document.querySelectorAll("figure").forEach(offerSvg);
start(await readScene(find("#data").textContent));
