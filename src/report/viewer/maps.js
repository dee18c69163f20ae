// What the contacts have at their points. A sheet is one surface, which several contacts may press.

/** Each is a field of `Map` in `payload.rs`. Its scale ends at `floor` at least. With two, the page offers a choice. */
const QUANTITIES = {
  pressure: {
    title: "Pressure",
    unit: "MPa",
    decimals: 2,
    floor: 0.1,
    // After Smith and van der Walt's magma, reversed: it darkens steadily, so it also reads in grey.
    ramp: ramp([[254, 232, 166], [252, 137, 97], [183, 55, 121], [81, 18, 124], [12, 9, 38]]),
  },
  wear: {
    title: "Wear",
    unit: "µm",
    // It has no fixed decimals, since one stride wears a millionth of what a test does.
    floor: 1e-6,
    ramp: ramp([[237, 248, 177], [127, 205, 187], [29, 145, 192], [37, 52, 148], [8, 29, 88]]),
  },
};

/** A map lies inside the other body of its contact, by as much as the cartilage is squeezed: up to so many mm. */
const SQUEEZE = 2.5;

function reading(quantity, value) {
  const { decimals, unit } = QUANTITIES[quantity];
  return `${decimals ? fixed(value, decimals) : Number(value.toPrecision(3))} ${unit}`;
}

/** At each vertex of a sheet, the sum over these contacts, and the names of those that have some. */
function sheetValues(sheet, contacts, frame, quantity) {
  const [values, names] = [new Float32Array(sheet.vertices.length / 3), new Array(sheet.vertices.length / 3)];
  for (const { name, place, start } of contacts) {
    const { points = [], levels, step } = frame.maps[place][quantity] ?? {};
    points.forEach((point, at) => {
      values[start + point] += levels[at] * step;
      names[start + point] = names[start + point] ? `${names[start + point]} + ${name}` : name;
    });
  }
  return { values, names };
}

function sheetPeak(sheet, frame, quantity, contacts = sheet.contacts) {
  const sharePoints = unique(contacts.map((contact) => contact.start)).length < contacts.length;
  if (sharePoints) return largest(sheetValues(sheet, contacts, frame, quantity).values);
  return largest(contacts.map((contact) => frame.maps[contact.place][quantity]).map((own) => own && own.step * largest(own.levels)));
}

/** A contact's force on one of its two bodies, in that body's frame. */
function pushOn(body, contact, frame) {
  const inGround = turned(frame.poses[contact.pose], frame.maps[contact.place].push);
  return scaled(turnedBack(frame.poses[body], inGround), contact.body === body ? 1 : -1);
}
