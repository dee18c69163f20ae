// Turns layers into a picture: colour, light, the shade of crevices, outlines and the colour scales.

const COLOURS = { bone: [243, 234, 216], cartilage: [200, 224, 238], tendon: [128, 100, 162], insertion: [0, 120, 96] };
/** Of articular surfaces that lie on no bone, such as a meniscus. */
const SOFT = [160, 212, 172];
const AXIS_COLOURS = [[214, 39, 40], [44, 160, 44], [31, 119, 180]];
const HIGHLIGHT = [40, 200, 255];
const TENSION = ramp([[112, 134, 168], [250, 204, 92], [240, 130, 50], [208, 44, 36], [118, 8, 40]]);

/** A function from 0..1 to a colour. */
function ramp(stops) {
  const steps = Array.from({ length: 256 }, (_, step) => {
    const place = (step / 255.001) * (stops.length - 1);
    const [from, to] = stops.slice(Math.floor(place));
    return plus(from, scaled(minus(to, from), place % 1));
  });
  return (share) => steps[Math.round(255 * clamp(share, 0, 1))];
}

/** The mean of each pixel's surroundings, as far as `reach`. */
function blurred(values, width, height, reach) {
  const pass = (source, lines, count, lineStep, step) => {
    const result = new Float32Array(source.length);
    for (let line = 0; line < lines; line++) {
      const start = line * lineStep;
      for (let at = -reach, sum = 0; at < count; at++) {
        if (at + reach < count) sum += source[start + (at + reach) * step];
        if (at > reach) sum -= source[start + (at - reach - 1) * step];
        if (at >= 0) result[start + at * step] = sum / (2 * reach + 1);
      }
    }
    return result;
  };
  return pass(pass(values, height, width, width, 1), width, height, 1, width);
}

/** How much light reaches each pixel: less where its surroundings are nearer to the eye than it is. */
function openness(depth, width, height, perMm) {
  const reach = Math.ceil(Math.min(4 * perMm, width / 20));
  const covered = depth.map((value) => (value > FAR ? 1 : 0));
  const cover = blurred(covered, width, height, reach);
  const around = blurred(depth.map((value) => (value > FAR ? value : 0)), width, height, reach);
  return depth.map((own, at) => 1 - 0.3 * clamp((around[at] / cover[at] - own) / (1.6 * reach), 0, 1));
}

/** Mixes a layer's lit colour at one pixel into `colour`. A map is not lit, so that it reads true on its scale. */
function paint(colour, layer, pixel, style, light, opacity) {
  let base = style.colours[layer.id[pixel]];
  let gleam = 0;
  if (base) {
    const nx = layer.nx[pixel], ny = layer.ny[pixel];
    const nz = Math.sqrt(Math.max(1 - nx * nx - ny * ny, 0));
    const facing = Math.max(-0.38 * nx - 0.52 * ny + 0.765 * nz, 0);
    light *= 0.58 + 0.29 * facing + 0.15 * nz;
    gleam = facing > 0.9 ? 1200 * (facing - 0.9) * (facing - 0.9) : 0;
  } else {
    const share = layer.value[pixel] / style.most;
    base = style.ramp(share);
    light = 1;
    opacity *= Math.min(share / 0.05, 1);
  }
  for (let band = 0; band < 3; band++) colour[band] += opacity * (base[band] * light + gleam - colour[band]);
}

/** `shell` holds the bones and cartilage, which `style.opacity` lets one see through; `core` holds the rest. */
function picture(shell, core, style) {
  const { width, height } = shell;
  const depth = shell.depth.map((own, at) => (style.colours[core.id[at]] ? Math.max(own, core.depth[at]) : own));
  const open = openness(depth, width, height, style.perMm);
  const image = new ImageData(width, height);
  const bytes = image.data.fill(255);
  const colour = new Float32Array(3);
  const line = Math.max(Math.round(style.density / 2), 1), below = line * width, cliff = 9 * line + style.perMm;
  for (let pixel = 0; pixel < depth.length; pixel++) {
    if (!shell.id[pixel] && !core.id[pixel]) continue;
    colour[0] = colour[1] = colour[2] = 255;
    const coreInFront = core.depth[pixel] > shell.depth[pixel];
    const light = shell.id[pixel] || style.colours[core.id[pixel]] ? open[pixel] : 1;
    if (core.id[pixel] && !coreInFront && style.opacity < 1) paint(colour, core, pixel, style, 1, 1);
    if (shell.id[pixel]) paint(colour, shell, pixel, style, light, style.opacity);
    if (coreInFront) paint(colour, core, pixel, style, light, 1);

    const inside = pixel >= below && pixel < depth.length - below;
    const behind = inside && Math.min(depth[pixel - line], depth[pixel + line], depth[pixel - below], depth[pixel + below]);
    const outline = inside && depth[pixel] - behind > cliff ? 0.62 : 1;
    for (let band = 0; band < 3; band++) bytes[4 * pixel + band] = outline * colour[band];
  }
  return image;
}

function write(context, text, x, y, align = "left") {
  Object.assign(context, { font: "12px Helvetica, Arial, sans-serif", textAlign: align, textBaseline: "middle" });
  Object.assign(context, { fillStyle: "#222", strokeStyle: "#fff", lineWidth: 3, lineJoin: "round" });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

function drawScale(context, x, y, title, colours, most) {
  const length = 132;
  for (let step = 0; step < length; step++) {
    context.fillStyle = `rgb(${colours(step / (length - 1))})`;
    context.fillRect(x + step, y, 1.5, 9);
  }
  write(context, title, x, y - 10);
  [0, 0.5, 1].forEach((share) => write(context, `${Number((share * most).toPrecision(6))}`, x + share * length, y + 19, "center"));
}

function drawAxis(context, axis, x, y, right, down) {
  Object.assign(context, { strokeStyle: `rgb(${AXIS_COLOURS[axis]})`, lineWidth: 2, lineCap: "round" });
  context.stroke(new Path2D(`M${x} ${y}l${right} ${down}`));
}

/** A body's axes, over everything else. Its name goes below or above by `side`, as two origins often coincide. */
function drawAxes(context, pageFromBody, length, name, side) {
  const [x, y] = pageFromBody.slice(9);
  AXES.forEach((direction, axis) => {
    const [right, down] = turned(pageFromBody, scaled(direction, length));
    drawAxis(context, axis, x, y, right, down);
    if (Math.hypot(right, down) > 14) write(context, "xyz"[axis], x + 1.15 * right, y + 1.15 * down, "center");
  });
  write(context, name, x + 6, y + 9 * side);
}

/** Names the directions that lie across the picture. Each is `[name, direction as the eye sees it]`. */
function drawCompass(context, x, y, directions) {
  const longest = Math.max(...directions.map(([, [right]]) => Math.abs(right)));
  directions.forEach(([name, [right, up]], axis) => {
    // Of two level directions, one is enough, and their names would collide.
    if (Math.abs(up) < 0.5 && Math.abs(right) < longest) return;
    drawAxis(context, axis, x, y, 22 * right, -22 * up);
    const [across, along] = unit([right, up]);
    write(context, name, x + 22 * right + 32 * across, y - 22 * up - 10 * along, "center");
  });
}
