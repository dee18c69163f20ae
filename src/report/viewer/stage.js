// The two panels of 3D views, with their controls and the tooltip.

/** One view of each run, all through one camera. */
class Panel {
  constructor(name, scenes, state) {
    Object.assign(this, { state, root: find(`#${name}`) });
    this.views = scenes.map((scene) => new View(this, scene, state));
    find(".canvases", this.root).append(...this.views.map((view) => view.canvas));
    find(".save", this.root).onclick = () => this.save(`${name}.png`);
  }

  look(camera) {
    this.camera = camera;
    this.refresh();
  }

  refresh() {
    if (this.camera?.facing) this.camera.turn = this.camera.facing(this.state.frames);
    this.views.forEach((view) => view.refresh());
  }

  /** The views side by side, at three times their size on the page. */
  save(name) {
    this.views.forEach((view) => view.draw(3));
    const { width, height } = this.views[0].canvas;
    const whole = element("canvas", { width: width * this.views.length, height });
    this.views.forEach((view, at) => whole.getContext("2d").drawImage(view.canvas, at * width, 0));
    whole.toBlob((blob) => download(blob, name));
  }
}

function controlJoint(panel, scenes) {
  // Seen from the tibia, a flexing femur opens its notch to the eye and shows the cruciates.
  const [still, [scene]] = [find("#still"), scenes];
  const shared = scene.bodies.filter((name) => scenes.every((own) => own.bodies.includes(name)));
  const usual = scene.bodies[scene.wrist ? 0 : 1];
  (shared.length ? shared : scene.bodies).forEach((name) => still.add(new Option(name, name, false, name === usual)));
  let side = 0;
  const look = (chosen) => panel.look(jointCameras(scene, still.value)[(side = chosen)][1]);
  const button = ([name], at) => element("button", { onclick: () => look(at) }, name);
  find("#sides").append(...jointCameras(scene, still.value).map(button).slice(1));
  still.onchange = () => look(side);
  find(".reset", panel.root).onclick = () => look(0);
  look(side);
}

function controlContact(panel, scenes, refresh) {
  const [choice, quantity, [scene]] = [find("#body"), find("#quantity"), scenes];
  const touching = unique(scenes.flatMap((own) => own.bodies.filter((name) => contactsOf(own, name).length)));
  const usual = scene.bodies[scene.wrist && scene.surfaces.some((surface) => surface.body === 0) ? 0 : 1];
  touching.forEach((name) => choice.add(new Option(name, name, false, name === usual)));
  choice.onchange = find(".reset", panel.root).onclick = () => panel.look(contactCamera(scenes, choice.value));
  panel.root.hidden = !touching.length;
  if (touching.length) choice.onchange();

  const has = (name) => scenes.some((own) => own.frames[0].maps.some((map) => map[name]));
  Object.entries(QUANTITIES).forEach(([name, { title }]) => has(name) && quantity.add(new Option(title, name)));
  quantity.disabled = quantity.length < 2;
  quantity.onchange = () => {
    panel.state.quantity = quantity.value;
    refresh();
  };
}

/** The opacity, and the end of each colour scale. */
function controlScales(state, refresh) {
  const offered = [...find("#quantity").options].map(({ value }) => [value, QUANTITIES[value]]);
  for (const [name, { title, unit }] of [["tension", { title: "Tension", unit: "N" }], ...offered]) {
    const input = element("input", { id: name, type: "number", min: 0, step: "any", value: state.scales[name] });
    input.oninput = () => {
      if (input.valueAsNumber > 0) state.scales[name] = input.valueAsNumber;
      refresh();
    };
    find("#parts").before(element("label", {}, `${title} scale, ${unit}`, input));
  }
  find("#opacity").oninput = ({ target }) => {
    state.opacity = target.valueAsNumber;
    refresh();
  };
}

/** The tooltip is read again from every new picture, so it never tells of an earlier one. */
function addTooltip(view, list) {
  const [tip, { canvas }] = [find("#tip"), view];
  let pointer = null;
  const update = (lights) => {
    const found = pointer && !pointer.buttons ? view.pick(pointer) : null;
    Object.assign(tip, { hidden: !found, textContent: found?.text ?? "" });
    if (found) {
      const left = Math.min(pointer.clientX + 14, document.documentElement.clientWidth - tip.offsetWidth);
      Object.assign(tip.style, { left: `${left}px`, top: `${pointer.clientY + 14}px` });
    }
    if (lights) list.point(found?.parts.find((part) => part.paths));
  };
  for (const type of ["pointermove", "pointerup", "pointerleave"]) {
    canvas.addEventListener(type, (event) => {
      pointer = type === "pointerleave" ? null : event;
      update(true);
    });
  }
  // At a part's edge the coarse and the fine picture may disagree, and would light it up and put it out for ever.
  view.ondraw = (density) => pointer && update(density === 1);
  addEventListener("scroll", () => pointer && update(true));
  canvas.ondblclick = (event) => list.hide(view.pick(event)?.parts ?? [], true);
}

function describeAxes([scene]) {
  const key = (name, axis) => {
    const made = element("b", {}, name);
    made.style.color = `rgb(${AXIS_COLOURS[axis]})`;
    return [made, axis < 2 ? ", " : "."];
  };
  find("#axes").append("Every body's axes are ", ...axisNames(scene).flatMap(key));
}
