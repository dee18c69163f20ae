// Where the views look from. Every body has x anterior, y proximal and z to the subject's right.
// A camera has a `turn`, a `centre` in the frame of the `body` that it names, and a `radius`.

function axisNames({ wrist, left }) {
  return wrist
    ? ["x palmar", "y proximal", left ? "z ulnar" : "z radial"]
    : ["x anterior", "y superior", left ? "z medial" : "z lateral"];
}

/** Named cameras on the whole joint that ride on one body. A wrist is shown fingers up, as in a radiograph. */
function jointCameras(scene, body) {
  const [front, up, out] = [AXES[0], scaled(AXES[1], scene.wrist ? -1 : 1), scaled(AXES[2], scene.left ? -1 : 1)];
  const [back, inward] = [scaled(front, -1), scaled(out, -1)];
  const oblique = [scene.wrist ? back : front, scaled(out, scene.wrist ? 0.25 : -0.4), scaled(up, scene.wrist ? 0.14 : 0.2)].reduce(plus);
  const names = scene.wrist ? ["Palmar", "Dorsal", "Radial", "Ulnar"] : ["Front", "Back", "Lateral", "Medial"];
  const sides = [["Oblique", oblique], ...[front, back, out, inward].map((toward, at) => [names[at], toward])];

  // Bones and tendons run far from the joint, so its contacts set the framing where it has any.
  const frame = scene.frames[0];
  const inGround = (parts) => parts.map((part) => transformed(frame.poses[part.pose], part.vertices));
  const { centre, radius } = bounds(scene.sheets.length ? inGround(scene.sheets) : [...inGround(scene.surfaces), ...frame.paths]);
  const margin = scene.sheets.length ? 2.1 : 1.5;
  const framing = { centre: placed(inverted(frame.poses[scene.bodies.indexOf(body)]), centre), radius: margin * radius, body };
  return sides.map(([name, toward]) => [name, { ...framing, turn: looking(toward, up) }]);
}

/** A camera that rides on one body and shows it alone. It turns to what `facing` gives for the runs' frames. */
function contactCamera(scenes, name) {
  const [scene, ...others] = scenes.filter((own) => contactsOf(own, name).length);
  const [body, { poses }] = [scene.bodies.indexOf(name), scene.frames[0]];
  const inBody = (part) => transformed(composed(inverted(poses[body]), poses[part.pose]), part.vertices);
  const sheets = scene.sheets.filter((sheet) => sheet.contacts.some((own) => own.body === body || own.other === body));
  const cartilage = scene.surfaces.filter((part) => part.body === body && part.kind === "cartilage");
  const { centre, radius } = bounds((cartilage.length && !scene.wrist ? cartilage : sheets).map(inBody));

  const usual = [[0, -1, 0], [0, 1, 0]][body] ?? (scene.wrist ? [0, 1, 0] : [-1, 0, 0]);
  const sides = new Map([scene, ...others].map((own) => [own, pressedSides(own, name, usual)]));
  // The flexion axis stays level, with the top of the body upward if some frame shows it, and else the front.
  const upward = (toward) => (Math.abs(toward[2]) > 0.8 ? scaled(AXES[1], scene.wrist ? -1 : 1) : cross(toward, AXES[2]));
  const first = sides.get(scene)[0];
  const steepest = least(sides.get(scene).map(upward), (up) => -Math.abs(up[1]));
  const sense = Math.abs(first[2]) <= 0.8 && steepest[Math.abs(steepest[1]) > 0.7 ? 1 : 0] < 0 ? -1 : 1;
  const turn = (toward) => looking(toward, scaled(upward(toward), sense));
  const facing = (frames) => {
    const shown = [...sides.keys()].find((own) => frames.get(own));
    return turn(shown ? sides.get(shown)[frames.get(shown).place] : first);
  };
  return { facing, centre, radius: 1.42 * radius, body: name, alone: true };
}

function contactsOf(scene, name) {
  return scene.contacts.filter((contact) => [contact.body, contact.other].includes(scene.bodies.indexOf(name)));
}

/** For each frame, the side from which a body is pressed. It is one for all frames if it hardly changes. */
function pressedSides(scene, name, usual) {
  const [body, contacts] = [scene.bodies.indexOf(name), contactsOf(scene, name)];
  const pushes = scene.frames.map((frame) => contacts.map((contact) => pushOn(body, contact, frame)));
  const size = (push) => Math.hypot(...push);
  // A carpal bone or a meniscus is pressed from opposite sides. That of its most loaded contact is taken.
  const chief = least([...contacts.keys()], (at) => -pushes.reduce((sum, own) => sum + size(own[at]), 0));
  const sides = pushes.map((own) => {
    const lead = size(own[chief]) ? own[chief] : least(own, (push) => -size(push));
    const alike = own.filter((push) => dot(push, lead) > 0);
    return alike.length ? scaled(unit(alike.reduce(plus)), -1) : null;
  });
  const pressed = sides.filter(Boolean);
  const mean = unit(pressed.reduce(plus, scaled(usual, 1e-3)));
  if (pressed.every((side) => dot(side, mean) > 0.94)) return sides.map(() => mean);
  let last = pressed[0];
  return sides.map((side) => (last = side ?? last));
}
