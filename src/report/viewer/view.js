// One canvas that shows the scene through a camera, and that the pointer turns, moves and zooms.

class View {
  /** `state` is what all views share: the frame, the scales, the opacity and the part pointed at. */
  constructor(canvas, scene, state) {
    Object.assign(this, { canvas, scene, state });
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("pointermove", (event) => this.drag(event));
    canvas.addEventListener("wheel", (event) => this.zoom(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    new ResizeObserver(() => this.refresh()).observe(canvas);
  }

  /** A camera has a `turn`, a `centre` in the frame of its `body`, and a `radius`. See `cameras.js`. */
  look(camera) {
    this.camera = camera;
    this.refresh();
  }

  drag(event) {
    const [last, camera] = [this.last, this.camera];
    this.last = event;
    if (!this.canvas.hasPointerCapture(event.pointerId) || last?.pointerId !== event.pointerId) return;
    const [right, up] = [event.clientX - last.clientX, last.clientY - event.clientY];
    if (event.shiftKey || event.buttons > 1) {
      const shift = turnedBack(camera.turn, [right, up, 0]);
      this.look({ ...camera, centre: minus(camera.centre, scaled(shift, 1 / this.perMm())) });
    } else {
      this.look({ ...camera, turn: composed(looking([-right, -up, 120], AXES[1]), camera.turn) });
    }
  }

  zoom(event) {
    event.preventDefault();
    const radius = this.camera.radius * Math.exp(clamp(event.deltaY, -100, 100) / 700);
    this.look({ ...this.camera, radius: clamp(radius, 2, 5000) });
  }

  perMm() {
    return Math.min(this.canvas.clientWidth, this.canvas.clientHeight) / (2 * this.camera.radius);
  }

  /** Draws coarsely at once, and finely when nothing has changed for a moment. */
  refresh() {
    this.canvas.ariaBusy = "true";
    clearTimeout(this.later);
    cancelAnimationFrame(this.soon);
    this.soon = requestAnimationFrame(() => {
      this.draw(1);
      this.later = setTimeout(() => {
        this.draw(2);
        this.canvas.ariaBusy = "false";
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
    const perMm = density * this.perMm();
    const style = { perMm, density, pressure: state.pressure, opacity: camera.alone ? 1 : state.opacity };
    const context = canvas.getContext("2d");
    context.putImageData(picture(this.shell, this.core, { ...style, colours: this.fill(density) }), 0, 0);
    context.setTransform(density, 0, 0, density, 0, 0);
    this.annotate(context, canvas.clientWidth, canvas.clientHeight);
  }

  /** `lift` brings a part toward the eye by some millimetres. */
  screenFromGround(density, lift = 0) {
    const { scene, state, camera, canvas } = this;
    const eyeFromBody = [...camera.turn.slice(0, 9), ...scaled(turned(camera.turn, camera.centre), -1)];
    const perMm = this.perMm();
    const pageFromEye = [perMm, 0, 0, 0, -perMm, 0, 0, 0, perMm, canvas.clientWidth / 2, canvas.clientHeight / 2, lift * perMm];
    const bodyFromGround = inverted(scene.frames[state.frame].poses[camera.body]);
    return [scaled(pageFromEye, density), eyeFromBody, bodyFromGround].reduce(composed);
  }

  /** Fills the layers. Returns the colour of each id; a pressure map has none. */
  fill(density) {
    const perMm = density * this.perMm();
    const { scene, state, camera, shell, core } = this;
    const frame = scene.frames[state.frame];
    const screen = (lift) => this.screenFromGround(density, lift);
    const thickness = Math.max(scene.wrist ? 0.42 : 0.75, 1 / perMm) * perMm;
    const colours = [];
    [shell, core].forEach((layer) => layer.clear());

    for (const part of [...scene.surfaces, ...scene.cords, ...scene.maps].filter((part) => this.shows(part))) {
      const pose = frame.poses[part.pose];
      if (part.paths) {
        const tension = frame.tensions[part.place];
        if (tension === null) continue;
        const radius = part.kind === "tendon" ? 1.8 * thickness : thickness;
        part.paths.forEach((path) => core.tube(part.id, transformed(screen(0.3), frame.paths[path]), radius));
        colours[part.id] = COLOURS[part.kind] ?? TENSION(tension / state.tension);
      } else {
        const isMap = part.kind === "pressure";
        // A map on the other body lies inside this one, by as much as the cartilage is squeezed.
        const lift = isMap ? (camera.alone ? 2.5 : 0.4) : part.kind === "cartilage" ? 0.15 : 0;
        const toScreen = composed(screen(lift), pose);
        const normals = transformed(scaled(toScreen, 1 / perMm), part.normals, 0);
        const values = isMap ? pressures(part, frame) : null;
        (isMap ? core : shell).mesh(part.id, transformed(toScreen, part.vertices), normals, part.triangles, values);
        colours[part.id] = COLOURS[part.kind];
      }
    }
    const lit = state.pointed?.id;
    if (colours[lit]) colours[lit] = plus(scaled(colours[lit], 0.6), scaled(HIGHLIGHT, 0.4));
    return colours;
  }

  shows(part) {
    const { alone, body } = this.camera;
    return !part.hidden && (!alone || (part.vertices && (part.body === body || part.other === body)));
  }

  annotate(context, width, height) {
    const { scene, state, camera } = this;
    for (const { name, body } of scene.axes.filter((part) => this.shows(part))) {
      const pageFromBody = composed(this.screenFromGround(1), scene.frames[state.frame].poses[body]);
      drawAxes(context, pageFromBody, scene.wrist ? 6 : 18, name, body ? 1 : -1);
    }
    const scale = camera.alone ? ["Pressure [MPa]", PRESSURE, state.pressure] : ["Ligament tension [N]", TENSION, state.tension];
    if (camera.alone || scene.cords.length) drawScale(context, width - 156, height - 36, ...scale);
    const directions = anatomicalDirections(scene).map(([name, direction]) => [name, turned(camera.turn, direction)]);
    drawCompass(context, 76, height - 46, directions);
  }

  /** The part under the pointer with its reading, if there is one. */
  pick({ offsetX, offsetY }) {
    const { shell, core, scene, state } = this;
    if (!shell) return null;
    const density = shell.width / this.canvas.clientWidth;
    const pixel = Math.floor(offsetY * density) * shell.width + Math.floor(offsetX * density);
    const seen = core.depth[pixel] > shell.depth[pixel] || (state.opacity < 1 && !this.camera.alone);
    const id = (seen && core.id[pixel]) || shell.id[pixel];
    if (!id) return null;
    const part = scene.parts[id - 1];
    let reading = "";
    if (part.paths) reading = `: ${scene.frames[state.frame].tensions[part.place]} N`;
    if (part.kind === "pressure") reading = `: ${core.value[pixel].toFixed(2)} MPa`;
    return { part, text: part.name + reading };
  }

  /** A PNG at three times the size on the page. */
  snapshot() {
    this.draw(3);
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }
}
