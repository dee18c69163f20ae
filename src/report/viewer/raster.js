// Fills pixels with what is nearest. It needs no graphics card, so remote desktops show the same picture.
// Points are in pixels: x to the right, y down, z to the eye.

const FAR = -1e9;

/** For each pixel, the nearest part: its depth, its id, the x and y of its normal, and a map's value and names. */
class Layer {
  constructor(width, height) {
    Object.assign(this, { width, height });
    this.id = new Uint16Array(width * height);
    this.names = new Array(width * height);
    for (const name of ["depth", "nx", "ny", "value"]) this[name] = new Float32Array(width * height);
  }

  clear() {
    this.depth.fill(FAR);
    this.id.fill(0);
  }

  /**
   * A `map` has `values` and `names` for the vertices, and only the triangles that have some value are drawn.
   * Where it comes within `reach` of a map whose id is in `onto`, the two add up.
   */
  mesh(id, points, normals, triangles, map) {
    const values = map?.values;
    for (let at = 0; at < triangles.length; at += 3) {
      const a = triangles[at], b = triangles[at + 1], c = triangles[at + 2];
      if (!values || values[a] + values[b] + values[c] > 0) this.triangle(id, points, normals, map, 3 * a, 3 * b, 3 * c);
    }
  }

  triangle(id, p, n, map, a, b, c) {
    const left = Math.max(Math.ceil(Math.min(p[a], p[b], p[c])), 0);
    const right = Math.min(Math.floor(Math.max(p[a], p[b], p[c])), this.width - 1);
    const top = Math.max(Math.ceil(Math.min(p[a + 1], p[b + 1], p[c + 1])), 0);
    const bottom = Math.min(Math.floor(Math.max(p[a + 1], p[b + 1], p[c + 1])), this.height - 1);
    const ux = p[b] - p[a], uy = p[b + 1] - p[a + 1], uz = p[b + 2] - p[a + 2];
    const vx = p[c] - p[a], vy = p[c + 1] - p[a + 1], vz = p[c + 2] - p[a + 2];
    const area = ux * vy - uy * vx;
    if (left > right || top > bottom || area === 0) return;

    // Each corner's normal is turned to the side of the face that the eye sees.
    const fx = (uy * vz - uz * vy) / area, fy = (uz * vx - ux * vz) / area;
    const sa = n[a] * fx + n[a + 1] * fy + n[a + 2] < 0 ? -1 : 1;
    const sb = n[b] * fx + n[b + 1] * fy + n[b + 2] < 0 ? -1 : 1;
    const sc = n[c] * fx + n[c + 1] * fy + n[c + 2] < 0 ? -1 : 1;

    for (let y = top; y <= bottom; y++) {
      for (let x = left, pixel = y * this.width + left; x <= right; x++, pixel++) {
        const dx = x - p[a], dy = y - p[a + 1];
        const u = (dx * vy - dy * vx) / area, v = (dy * ux - dx * uy) / area, w = 1 - u - v;
        const depth = p[a + 2] + u * uz + v * vz;
        if (u < -1e-6 || v < -1e-6 || w < -1e-6) continue;
        const adds = map?.onto.includes(this.id[pixel]) && Math.abs(depth - this.depth[pixel]) < map.reach;
        if (!adds && depth <= this.depth[pixel]) continue;
        if (map) this.read(pixel, map, adds, a / 3, b / 3, c / 3, w, u, v);
        this.depth[pixel] = Math.max(depth, this.depth[pixel]);
        this.id[pixel] = id;
        this.nx[pixel] = w * sa * n[a] + u * sb * n[b] + v * sc * n[c];
        this.ny[pixel] = w * sa * n[a + 1] + u * sb * n[b + 1] + v * sc * n[c + 1];
      }
    }
  }

  /** A map's value between three vertices, with the names of the one that gives the most. */
  read(pixel, { values, names }, adds, a, b, c, w, u, v) {
    const first = w * values[a], second = u * values[b], third = v * values[c];
    const own = names[first > Math.max(second, third) ? a : second > third ? b : c] ?? names[a] ?? names[b];
    this.value[pixel] = first + second + third + (adds ? this.value[pixel] : 0);
    this.names[pixel] = adds ? `${this.names[pixel]} + ${own}` : own;
  }

  /** A round cord through packed points. */
  tube(id, points, radius) {
    for (let at = 3; at < points.length; at += 3) this.capsule(id, points.subarray(at - 3, at + 3), radius);
  }

  capsule(id, [ax, ay, az, bx, by, bz], radius) {
    const ux = bx - ax, uy = by - ay, length = ux * ux + uy * uy + 1e-9;
    const left = Math.max(Math.ceil(Math.min(ax, bx) - radius), 0);
    const right = Math.min(Math.max(ax, bx) + radius, this.width - 1);
    const bottom = Math.min(Math.max(ay, by) + radius, this.height - 1);
    for (let y = Math.max(Math.ceil(Math.min(ay, by) - radius), 0); y <= bottom; y++) {
      for (let x = left, pixel = y * this.width + left; x <= right; x++, pixel++) {
        const along = clamp(((x - ax) * ux + (y - ay) * uy) / length, 0, 1);
        const nx = (x - ax - along * ux) / radius, ny = (y - ay - along * uy) / radius;
        const rise = 1 - nx * nx - ny * ny;
        if (rise < 0) continue;
        const depth = az + along * (bz - az) + radius * Math.sqrt(rise);
        if (depth <= this.depth[pixel]) continue;
        this.depth[pixel] = depth;
        this.id[pixel] = id;
        this.nx[pixel] = nx;
        this.ny[pixel] = ny;
      }
    }
  }
}
