// The list of parts, with a check box for each kind and for each part. Two runs share it.

const KINDS = {
  bone: "Bones",
  cartilage: "Articular surfaces",
  ligament: "Ligaments",
  tendon: "Tendons",
  insertion: "Insertions",
  contact: "Contact maps",
  axes: "Body axes",
};

class PartList {
  constructor(scenes, state, refresh) {
    Object.assign(this, { scenes, state, refresh, boxes: new Map(), remarks: new Map() });
    this.parts = scenes.flatMap((scene) => scene.parts);
    for (const [kind, title] of Object.entries(KINDS)) {
      const parts = [...new Map(this.parts.filter((part) => part.kind === kind).map((part) => [part.key, part])).values()];
      const summary = element("summary", {}, this.checkBox(title, parts), title);
      if (parts.length) find("#parts").append(element("details", {}, summary, ...parts.map((part) => this.row(part))));
    }
    for (const scene of scenes.filter((scene) => scene.removed.length)) {
      find("#parts").append(element("p", {}, `Removed${scene.name && ` in ${scene.name}`}: ${scene.removed.join(", ")}`));
    }
    const isMoving = scenes.some((scene) => scene.frames.length > 1);
    this.hide(this.parts.filter((part) => part.kind === "axes" && (isMoving || part.body > 1)), true);
  }

  checkBox(name, parts) {
    const box = element("input", { type: "checkbox", onchange: () => this.hide(parts, !box.checked) });
    box.setAttribute("aria-label", name);
    this.boxes.set(box, parts);
    return box;
  }

  row(part) {
    const remark = element("em", {});
    if (part.paths) this.remarks.set(part.key, remark);
    const events = { onpointerenter: () => this.point(part), onpointerleave: () => this.point(null) };
    return element("label", events, this.checkBox(part.name, [part]), part.name, remark);
  }

  /** Lights a part up. */
  point(part) {
    if (part?.key === this.state.pointed) return;
    this.state.pointed = part?.key;
    this.refresh();
  }

  /** A bone takes its cartilage with it, and a ligament its insertions. */
  hide(parts, isHidden) {
    const { hidden } = this.state;
    const [keys, cords] = [new Set(parts.map((part) => part.key)), parts.filter((part) => part.paths).map((part) => part.name)];
    const all = this.parts.filter((part) => keys.has(part.key) || keys.has(part.bone?.key) || cords.includes(part.cord));
    all.forEach(({ key }) => (isHidden ? hidden.add(key) : hidden.delete(key)));
    for (const [box, members] of this.boxes) {
      box.checked = members.some((part) => !hidden.has(part.key));
      box.indeterminate = box.checked && members.some((part) => hidden.has(part.key));
    }
    this.refresh();
  }

  /** Says which ligaments are cut in these frames. */
  mark(frames) {
    for (const [key, remark] of this.remarks) {
      const isCut = (scene, run) => frames[run]?.tensions[scene.cords.find((cord) => cord.key === key)?.place] === null;
      const runs = this.scenes.filter(isCut);
      remark.textContent = !runs.length ? "" : runs.length < this.scenes.length ? ` (cut in ${runs[0].name})` : " (cut)";
    }
  }
}
