// Where the views look from. Every body has x anterior, y proximal and z to the subject's right.

/** One named direction along each axis. */
function anatomicalDirections({ wrist, left }) {
  const outward = [0, 0, left ? -1 : 1];
  return wrist
    ? [["palmar", AXES[0]], ["distal", [0, -1, 0]], ["radial", outward]]
    : [["anterior", AXES[0]], ["superior", AXES[1]], ["lateral", outward]];
}

/** Named cameras on the whole joint that ride on one body. A wrist is shown fingers up, as in a radiograph. */
function jointCameras(scene, body) {
  const [front, up, out] = anatomicalDirections(scene).map(([, direction]) => direction);
  const [back, inward] = [scaled(front, -1), scaled(out, -1)];
  const oblique = [scene.wrist ? back : front, scaled(out, scene.wrist ? 0.25 : -0.4), scaled(up, scene.wrist ? 0.14 : 0.2)].reduce(plus);
  const names = scene.wrist ? ["Palmar", "Dorsal", "Radial", "Ulnar"] : ["Front", "Back", "Lateral", "Medial"];
  const sides = [["Oblique", oblique], ...[front, back, out, inward].map((toward, at) => [names[at], toward])];

  // Bones and tendons run far from the joint, so its contacts set the framing where it has any.
  const frame = scene.frames[0];
  const inGround = (parts) => parts.map((part) => transformed(frame.poses[part.pose], part.vertices));
  const { centre, radius } = bounds(scene.maps.length ? inGround(scene.maps) : [...inGround(scene.surfaces), ...frame.paths]);
  const margin = scene.maps.length ? 2.1 : 1.5;
  const framing = { centre: placed(inverted(frame.poses[body]), centre), radius: margin * radius, body };
  return sides.map(([name, toward]) => [name, { ...framing, turn: looking(toward, up) }]);
}

/** A camera that rides on one body and shows it alone, facing its contacts. */
function contactCamera(scene, body) {
  const { poses } = scene.frames[0];
  const inBody = (part) => transformed(composed(inverted(poses[body]), poses[part.pose]), part.vertices);
  const { centre, radius } = bounds(scene.maps.filter((map) => map.body === body || map.other === body).map(inBody));
  const toward = [[0, -1, 0], [0, 1, 0]][body] ?? (scene.wrist ? [0, 1, 0] : [-1, 0, 0]);
  const turn = looking(toward, toward[0] ? AXES[1] : AXES[0]);
  return { turn, centre, radius: 1.42 * radius, body, alone: true };
}
