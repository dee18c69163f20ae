// Unpacks the data that `payload.rs` wrote. Lengths are in mm, forces in N and pressures in MPa.

function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** One run. Its `name` is empty unless the page has two. */
async function readScene(packed, name) {
  const [cast, frames] = await unpack(packed);
  frames.forEach((frame, at) => {
    const earlier = frames[at - 1]?.paths;
    frame.place = at;
    frame.paths = frame.paths.map((path, own) =>
      Float64Array.from(path, (step, place) => step * cast.grain + (earlier?.[own][place] ?? 0)));
    for (const quantity of Object.keys(QUANTITIES)) {
      for (const own of frame.maps.map((map) => map[quantity])) [own?.points, own?.levels].forEach((values) => accumulate(values ?? [], 1));
    }
  });
  for (const part of [...cast.surfaces, ...cast.sheets]) {
    part.vertices = Float32Array.from(accumulate(part.mesh.vertices, 3), (value) => value * cast.grain);
    part.triangles = Uint32Array.from(accumulate(part.mesh.triangles, 3));
    part.normals = vertexNormals(part);
  }
  [cast.cords, cast.contacts].forEach((list) => list.forEach((part, place) => (part.place = place)));
  for (const sheet of cast.sheets) {
    sheet.contacts = sheet.members.map(([contact, start]) => Object.assign(cast.contacts[contact], { start }));
    Object.assign(sheet, { kind: "sheet", body: sheet.contacts[0].body, pose: sheet.contacts[0].pose });
  }
  for (const part of cast.surfaces.filter((own) => own.kind === "cartilage")) part.bone = nearest("bone", part, cast.surfaces);
  cast.sheets.forEach((sheet) => (sheet.seams = seamsOf(sheet, cast.surfaces)));
  const axes = cast.bodies.map((name, body) => ({ name, kind: "axes", body }));

  // A part's id marks its pixels, and zero the background. Its key is the same in another run.
  const parts = [...cast.surfaces, ...cast.cords, ...cast.contacts, ...cast.sheets, ...cast.insertions, ...axes];
  parts.forEach((part, at) => Object.assign(part, { id: at + 1, key: `${part.kind} ${part.name}` }));
  return { ...cast, name, frames, axes, parts };
}

/** The nearest surface of a kind that moves with a part, if there is one. */
function nearest(kind, { vertices, pose }, surfaces) {
  const [x, y, z] = bounds([vertices]).centre;
  return least(surfaces.filter((own) => own.kind === kind && own.pose === pose), ({ vertices: p }) => {
    let gap = Infinity;
    for (let at = 0; at < p.length; at += 3) gap = Math.min(gap, Math.hypot(p[at] - x, p[at + 1] - y, p[at + 2] - z));
    return gap;
  });
}

/** The triangles that join a sheet's maps. Drawn as part of a cartilage, they also close the crack beneath. */
function seamsOf(sheet, surfaces) {
  const home = (vertex) => largest(sheet.contacts.map(({ start }) => (start <= vertex ? start : 0)));
  const corners = [];
  for (let at = 0; at < sheet.triangles.length; at += 3) {
    const [a, b, c] = sheet.triangles.subarray(at, at + 3);
    if (home(a) !== home(c)) corners.push(a, b, c);
  }
  return { ...sheet, triangles: corners, cartilage: corners.length ? nearest("cartilage", sheet, surfaces) : undefined };
}

/** Undoes differences taken `stride` apart, in place. */
function accumulate(values, stride) {
  for (let at = stride; at < values.length; at++) values[at] += values[at - stride];
  return values;
}

/** Unit normals that may point to either side, since a mesh need not be wound one way. */
function vertexNormals({ vertices, triangles }) {
  const point = (vertex) => [vertices[3 * vertex], vertices[3 * vertex + 1], vertices[3 * vertex + 2]];
  const sums = Array.from({ length: vertices.length / 3 }, () => [0, 0, 0]);
  for (let at = 0; at < triangles.length; at += 3) {
    const corners = [triangles[at], triangles[at + 1], triangles[at + 2]];
    const [a, b, c] = corners.map(point);
    const face = cross(minus(b, a), minus(c, a));
    for (const vertex of corners) sums[vertex] = (dot(sums[vertex], face) < 0 ? minus : plus)(sums[vertex], face);
  }
  return Float32Array.from(sums.flatMap(unit));
}

/** Round ends for the colour scales that hold every frame of every run, so that colours compare. */
function colourScales(scenes) {
  const roundUp = (value) => {
    const decade = 10 ** Math.floor(Math.log10(value));
    return Number(([1, 1.5, 2, 3, 4, 5, 6, 8, 10].find((digit) => digit * decade >= value) * decade).toPrecision(2));
  };
  const end = (floor, peak) =>
    roundUp(Math.max(floor, ...scenes.map((scene) => largest(scene.frames.map((frame) => peak(scene, frame))))));
  const tension = ({ cords }, frame) => largest(cords.map((cord) => (cord.kind === "ligament" ? frame.tensions[cord.place] : 0)));
  const quantities = Object.entries(QUANTITIES).map(([quantity, { floor }]) =>
    [quantity, end(floor, ({ sheets }, frame) => largest(sheets.map((sheet) => sheetPeak(sheet, frame, quantity))))]);
  return { tension: end(1, tension), ...Object.fromEntries(quantities) };
}
