// Vectors are arrays of three numbers. A frame is twelve: the rows of its rotation, then its origin.

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const scaled = (vector, factor) => vector.map((value) => value * factor);
const plus = (a, b) => a.map((value, axis) => value + b[axis]);
const minus = (a, b) => plus(a, scaled(b, -1));
const unit = (vector) => scaled(vector, 1 / (Math.hypot(...vector) || 1));
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const AXES = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

const rows = (frame) => [frame.slice(0, 3), frame.slice(3, 6), frame.slice(6, 9)];
const turned = (frame, vector) => rows(frame).map((row) => dot(row, vector));
const turnedBack = (frame, vector) => rows(frame).map((row, axis) => scaled(row, vector[axis])).reduce(plus);
const placed = (frame, point) => plus(turned(frame, point), frame.slice(9));

function composed(outer, inner) {
  return [...rows(outer).flatMap((row) => turnedBack(inner, row)), ...placed(outer, inner.slice(9))];
}

function inverted(frame) {
  return [...AXES.flatMap((axis) => turned(frame, axis)), ...scaled(turnedBack(frame, frame.slice(9)), -1)];
}

/** The frame of an eye that lies along `toward`: x to its right, y up, z to the eye. */
function looking(toward, up) {
  const z = unit(toward);
  const x = unit(cross(up, z));
  return [...x, ...cross(z, x), ...z, 0, 0, 0];
}

/** Packed points in another frame. `shift` is 0 for directions. */
function transformed(frame, points, shift = 1) {
  const result = new Float32Array(points.length);
  for (let at = 0; at < points.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const row = 3 * axis;
      result[at + axis] =
        frame[row] * points[at] + frame[row + 1] * points[at + 1] + frame[row + 2] * points[at + 2] +
        shift * frame[9 + axis];
    }
  }
  return result;
}

/** The centre of the box around lists of packed points, and the radius about it that holds them. */
function bounds(lists) {
  const [low, high] = [[Infinity, Infinity, Infinity], [-Infinity, -Infinity, -Infinity]];
  for (const points of lists) {
    points.forEach((value, at) => {
      low[at % 3] = Math.min(low[at % 3], value);
      high[at % 3] = Math.max(high[at % 3], value);
    });
  }
  if (low[0] > high[0]) return { centre: [0, 0, 0], radius: 40 };
  return { centre: scaled(plus(low, high), 0.5), radius: Math.max(...minus(high, low), 10) / 2 };
}
