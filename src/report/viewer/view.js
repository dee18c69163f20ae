// One canvas that shows one run through its panel's camera, and that the pointer turns, moves and zooms.

class View {
  /** `state` is what all views share: each run's frame, the scales, the opacity, and the parts hidden or pointed at. */
  constructor(panel, scene, state) {
    const canvas = element("canvas", {});
    Object.assign(this, { panel, canvas, scene, state });
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("pointermove", (event) => this.drag(event));
    canvas.addEventListener("wheel", (event) => this.zoom(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    new ResizeObserver(() => this.refresh()).observe(canvas);
  }

  get camera() {
    return this.panel.camera;
  }

  /** None if only the other run has this trial. */
  get frame() {
    return this.state.frames.get(this.scene);
  }

  /** The body that the camera rides on, or -1 if this run lacks it. */
  get body() {
    return this.scene.bodies.indexOf(this.camera.body);
  }

  drag(event) {
    const [last, camera] = [this.last, this.camera];
    this.last = event;
    if (!this.canvas.hasPointerCapture(event.pointerId) || last?.pointerId !== event.pointerId) return;
    const [right, up] = [event.clientX - last.clientX, last.clientY - event.clientY];
    if (event.shiftKey || event.buttons > 1) {
      const shift = turnedBack(camera.turn, [right, up, 0]);
      this.panel.look({ ...camera, centre: minus(camera.centre, scaled(shift, 1 / this.perMm())) });
    } else if (right || up) {
      this.panel.look({ ...camera, facing: null, turn: composed(looking([-right, -up, 120], AXES[1]), camera.turn) });
    }
  }

  zoom(event) {
    event.preventDefault();
    const radius = this.camera.radius * Math.exp(clamp(event.deltaY, -100, 100) / 700);
    this.panel.look({ ...this.camera, radius: clamp(radius, 2, 5000) });
  }

  perMm() {
    return Math.min(this.canvas.clientWidth, this.canvas.clientHeight) / (2 * this.camera.radius);
  }

  /** Draws coarsely at once, and finely when nothing has changed for a moment. */
  refresh() {
    this.canvas.setAttribute("aria-busy", true);
    clearTimeout(this.later);
    cancelAnimationFrame(this.soon);
    this.soon = requestAnimationFrame(() => {
      this.draw(1);
      this.later = setTimeout(() => {
        this.draw(2);
        this.canvas.setAttribute("aria-busy", false);
      }, 200);
    });
  }

  /** `density` is the count of picture pixels along one pixel of the page. */
  draw(density) {
    const { canvas, state, camera } = this;
    const [width, height] = [canvas.clientWidth * density, canvas.clientHeight * density];
    if (!camera || !width || !height) return;
    if (this.shell?.width !== width || this.shell.height !== height) {
      [this.shell, this.core] = [new Layer(width, height), new Layer(width, height)];
      Object.assign(canvas, { width, height });
    }
    [this.shell, this.core].forEach((layer) => layer.clear());
    const lack = !this.frame ? "This run has no such frame" : this.body < 0 ? `This run has no ${camera.body}` : "";
    const style = {
      density,
      perMm: density * this.perMm(),
      opacity: camera.alone ? 1 : state.opacity,
      ramp: QUANTITIES[state.quantity].ramp,
      most: state.scales[state.quantity],
      colours: lack ? [] : this.fill(density),
    };
    const context = canvas.getContext("2d");
    context.putImageData(picture(this.shell, this.core, style), 0, 0);
    context.setTransform(density, 0, 0, density, 0, 0);
    const lines = [this.scene.name, lack || this.remark()].filter(Boolean);
    lines.forEach((line, at) => write(context, line, 10, 10 + 16 * at));
    canvas.setAttribute("aria-label", [camera.alone ? `The ${camera.body}` : "The joint", ...lines].join(". "));
    if (!lack) this.annotate(context, canvas.clientWidth, canvas.clientHeight);
    this.ondraw?.(density);
  }

  /** `lift` brings a part toward the eye by some millimetres. */
  screenFromGround(density, lift = 0) {
    const { camera, canvas } = this;
    const eyeFromBody = [...camera.turn.slice(0, 9), ...scaled(turned(camera.turn, camera.centre), -1)];
    const perMm = this.perMm();
    const pageFromEye = [perMm, 0, 0, 0, -perMm, 0, 0, 0, perMm, canvas.clientWidth / 2, canvas.clientHeight / 2, lift * perMm];
    return [scaled(pageFromEye, density), eyeFromBody, inverted(this.frame.poses[this.body])].reduce(composed);
  }

  /** Fills the layers. Returns the colour of each id; a map has none. */
  fill(density) {
    const { scene, state, frame, shell, core } = this;
    const perMm = density * this.perMm();
    const thickness = Math.max(scene.wrist ? 0.42 : 0.75, 1 / perMm) * perMm;
    const screen = this.screenFromGround(density, 0.3);
    const colours = [];
    this.fillMaps(density);
    for (const part of [...scene.surfaces, ...scene.cords, ...scene.insertions].filter((part) => this.shows(part))) {
      let colour = COLOURS[part.kind];
      if (part.paths) {
        const tension = frame.tensions[part.place];
        if (tension === null) continue;
        const radius = part.kind === "tendon" ? 1.8 * thickness : thickness;
        part.paths.forEach((path) => core.tube(part.id, transformed(screen, frame.paths[path]), radius));
        colour ??= TENSION(tension / state.scales.tension);
      } else if (part.point) {
        const centre = placed(composed(screen, frame.poses[part.pose]), part.point);
        core.capsule(part.id, [...centre, ...centre], 1.7 * thickness);
      } else {
        this.fillMesh(shell, part, density, part.kind === "cartilage" ? 0.15 : 0);
        for (const { seams } of scene.sheets.filter((sheet) => sheet.seams.cartilage === part)) {
          this.fillMesh(shell, { ...seams, id: part.id }, density, 0.15);
        }
        if (part.kind === "cartilage" && !part.bone && part.body > 1) colour = SOFT;
      }
      colours[part.id] = part.key === state.pointed ? plus(scaled(colour, 0.6), scaled(HIGHLIGHT, 0.4)) : colour;
    }
    return colours;
  }

  fillMesh(layer, part, density, lift, map) {
    const toScreen = composed(this.screenFromGround(density, lift), this.frame.poses[part.pose]);
    const normals = transformed(scaled(toScreen, 1 / (density * this.perMm())), part.normals, 0);
    layer.mesh(part.id, transformed(toScreen, part.vertices), normals, part.triangles, map);
  }

  /** A body that is shown alone also has the maps that were computed on its neighbours. Those of one side add up. */
  fillMaps(density) {
    const { scene, state, camera, frame, body } = this;
    const [drawn, reach] = [[], SQUEEZE * density * this.perMm()];
    for (const sheet of scene.sheets) {
      const contacts = sheet.contacts.filter((contact) => this.shows(contact));
      const push = unit(contacts.map((contact) => pushOn(body, contact, frame)).reduce(plus, [0, 0, 0]));
      const onto = drawn.filter((other) => camera.alone && dot(other.push, push) > 0.5).map((other) => other.id);
      // What presses the far side must not show through a thin body.
      const lift = camera.alone && turned(camera.turn, push)[2] < 0.5 ? SQUEEZE : 0.4;
      const map = { ...sheetValues(sheet, contacts, frame, state.quantity), onto, reach };
      if (contacts.length) this.fillMesh(this.core, sheet, density, lift, map);
      drawn.push({ id: sheet.id, push });
    }
  }

  shows(part) {
    const isOwn = !this.camera.alone || (part.kind !== "axes" && [part.body, part.other].includes(this.body));
    return isOwn && !this.state.hidden.has(part.key);
  }

  /** What the picture cannot show: the parts that are gone, or the peak of a body's maps. */
  remark() {
    const { scene, state, frame } = this;
    if (this.camera.alone) {
      const peaks = scene.sheets.map((sheet) => sheetPeak(sheet, frame, state.quantity, sheet.contacts.filter((own) => this.shows(own))));
      return `Peak ${reading(state.quantity, largest(peaks))}`;
    }
    const cut = scene.cords.filter((cord) => frame.tensions[cord.place] === null).map((cord) => cord.name);
    const list = (names, how) => (names.length > 3 ? `${names.length} parts ${how}` : names.length ? `${names.join(", ")} ${how}` : "");
    return [list(cut, "cut"), list(scene.removed, "removed")].filter(Boolean).join("; ");
  }

  annotate(context, width, height) {
    const { scene, state, camera, frame } = this;
    for (const { name, body } of scene.axes.filter((part) => this.shows(part))) {
      drawAxes(context, composed(this.screenFromGround(1), frame.poses[body]), scene.wrist ? 6 : 18, name, body ? 1 : -1);
    }
    const { title, unit, ramp } = QUANTITIES[state.quantity];
    const scale = camera.alone
      ? [`${title} [${unit}]`, ramp, state.scales[state.quantity]]
      : ["Ligament tension [N]", TENSION, state.scales.tension];
    if (camera.alone || scene.cords.length) drawScale(context, width - 156, height - 36, ...scale);
    drawCompass(context, 88, height - 46, axisNames(scene).map((name, axis) => [name, turned(camera.turn, AXES[axis])]));
  }

  /** The parts at a place in the window, with their reading, if there are any. */
  pick({ clientX, clientY }) {
    const { shell, core, scene, state } = this;
    const box = this.canvas.getBoundingClientRect();
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    if (!shell || Math.min(across, down) < 0 || Math.max(across, down) >= 1) return null;
    const pixel = Math.floor(down * shell.height) * shell.width + Math.floor(across * shell.width);
    const seen = core.depth[pixel] > shell.depth[pixel] || (state.opacity < 1 && !this.camera.alone);
    const part = scene.parts[((seen && core.id[pixel]) || shell.id[pixel]) - 1];
    if (!part || !this.frame) return null;
    if (part.contacts) {
      const names = core.names[pixel] ?? "";
      const parts = scene.contacts.filter((contact) => names.split(" + ").includes(contact.name));
      return { parts, text: `${names}: ${reading(state.quantity, core.value[pixel])}` };
    }
    const detail = part.paths ? `${fixed(this.frame.tensions[part.place] ?? 0, 1)} N` : part.where;
    return { parts: [part], text: detail ? `${part.name}: ${detail}` : part.name };
  }
}
