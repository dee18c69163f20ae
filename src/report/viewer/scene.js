// Unpacks the data that `payload.rs` wrote. Lengths are in mm, forces in N and pressures in MPa.

async function readScene(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const [cast, frames] = await new Response(stream).json();

  frames.forEach((frame, at) => {
    const earlier = frames[at - 1]?.paths;
    frame.paths = frame.paths.map((path, own) =>
      Float64Array.from(path, (step, place) => step * cast.grain + (earlier?.[own][place] ?? 0)));
    frame.maps.forEach((map) => [map.points, map.levels].forEach((values) => accumulate(values, 1)));
  });
  for (const part of [...cast.surfaces, ...cast.maps]) {
    part.vertices = Float32Array.from(accumulate(part.mesh.vertices, 3), (value) => value * cast.grain);
    part.triangles = Uint32Array.from(accumulate(part.mesh.triangles, 3));
    part.normals = vertexNormals(part);
  }
  cast.cords.forEach((cord, place) => (cord.place = place));
  cast.maps.forEach((map, place) => (map.place = place));
  const axes = cast.bodies.map((name, body) => ({ name, kind: "axes", body, hidden: frames.length > 1 || (cast.wrist && body > 1) }));

  // A part's id marks its pixels. Zero is the background.
  const parts = [...cast.surfaces, ...cast.cords, ...cast.maps, ...axes];
  parts.forEach((part, at) => (part.id = at + 1));
  return { ...cast, frames, axes, parts };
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

/** The pressure at each vertex of a contact's map. */
function pressures(map, frame) {
  const { points, levels, step } = frame.maps[map.place];
  const values = new Float32Array(map.vertices.length / 3);
  points.forEach((point, at) => (values[point] = levels[at] * step));
  return values;
}

/** Round ends for the colour scales that hold every frame, so that colours compare across time. */
function colourScales({ frames, cords }) {
  const largest = (values) => values.reduce((most, value) => Math.max(most, value ?? 0), 0);
  const roundUp = (value) => {
    const decade = 10 ** Math.floor(Math.log10(value));
    return Number(([1, 1.5, 2, 3, 4, 5, 6, 8, 10].find((digit) => digit * decade >= value) * decade).toPrecision(2));
  };
  const ligaments = cords.filter((cord) => cord.kind === "ligament");
  const tension = largest(frames.map((frame) => largest(ligaments.map((cord) => frame.tensions[cord.place]))));
  const pressure = largest(frames.map((frame) => largest(frame.maps.map((map) => map.step * largest(map.levels)))));
  return { tension: roundUp(Math.max(tension, 1)), pressure: roundUp(Math.max(pressure, 0.1)) };
}
