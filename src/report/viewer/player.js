// Chooses the frame: by the slider, by play, or by a row of a table.

/** The stops of the slider, each with a frame or none for each run. Two runs meet at equal times, or in equal trials. */
function timeline(scenes) {
  if (scenes.length === 1 || scenes.every((scene) => scene.frames.length === 1)) {
    return scenes[0].frames.map((_, at) => scenes.map((scene) => scene.frames[at]));
  }
  if (scenes.every((scene) => scene.timed)) {
    const times = unique(scenes.flatMap((scene) => scene.frames.map((frame) => Number(frame.time.toPrecision(9)))));
    const near = ({ frames }, time) => {
      const isWithin = frames[0].time - 1e-9 <= time && time <= frames.at(-1).time + 1e-9;
      return isWithin ? least(frames, (frame) => Math.abs(frame.time - time)) : undefined;
    };
    return times.sort((a, b) => a - b).map((time) => scenes.map((scene) => near(scene, time)));
  }
  const byKey = scenes.map((scene) => new Map(scene.frames.map((frame) => [frame.key, frame])));
  return unique(byKey.flatMap((own) => [...own.keys()])).map((key) => byKey.map((own) => own.get(key)));
}

class Player {
  /** Each of `listeners` is given the runs' frames whenever they change. */
  constructor(scenes) {
    Object.assign(this, { scenes, stops: timeline(scenes), listeners: [], timer: null });
    const [scrub, play] = [find("#scrub"), find("#play")];
    scrub.max = this.stops.length - 1;
    scrub.oninput = () => this.stopAt(scrub.valueAsNumber);
    play.onclick = () => (this.timer === null ? this.play() : this.stopAt(this.stop));
    scrub.hidden = play.hidden = this.stops.length < 2;
    this.followRows();
  }

  get frames() {
    return this.stops[this.stop];
  }

  show(stop) {
    this.stop = find("#scrub").value = stop;
    const caption = (frame) => [frame.time === null ? "" : `${Number(frame.time.toPrecision(6))} s`, frame.label].filter(Boolean).join(" · ");
    const captions = unique(this.frames.filter(Boolean).map(caption)).join(" | ");
    const count = this.stops.length > 1 ? `${stop + 1} of ${this.stops.length}` : "";
    find("#moment").textContent = [count, captions].filter(Boolean).join(" · ");
    this.listeners.forEach((listener) => listener(this.frames));
  }

  stopAt(stop) {
    clearInterval(this.timer);
    [this.timer, find("#play").textContent] = [null, "Play"];
    this.show(stop);
  }

  /** Stops at one of a run's recorded frames, or at the nearest that the page has kept. */
  choose(run, index) {
    const miss = (stop) => Math.abs(this.stops[stop][run]?.index - index);
    this.stopAt(least([...this.stops.keys()], miss));
  }

  /** A run plays in about six seconds; a few separate trials get half a second each. */
  play() {
    const perStop = Math.min(6000 / this.stops.length, 500);
    const start = performance.now() - this.stop * perStop;
    this.timer = setInterval(() => {
      const next = Math.floor((performance.now() - start) / perStop) % this.stops.length;
      if (next !== this.stop) this.show(next);
    }, 33);
    find("#play").textContent = "Pause";
  }

  followRows() {
    const rows = new Map(findAll("tr[data-frame]").map((row) => [`${row.dataset.run} ${row.dataset.frame}`, row]));
    for (const row of rows.values()) {
      row.tabIndex = 0;
      row.onclick = () => this.choose(Number(row.dataset.run), Number(row.dataset.frame));
      row.onkeydown = (event) => event.key === "Enter" && row.click();
    }
    let marked = [];
    this.listeners.push((frames) => {
      marked.forEach((row) => row.removeAttribute("aria-current"));
      marked = frames.map((frame, run) => rows.get(`${run} ${frame?.index}`)).filter(Boolean);
      for (const row of marked) {
        row.setAttribute("aria-current", true);
        // Only the table scrolls, and not the page. During play it would move a row from under a click.
        if (this.timer !== null) continue;
        const [box, top, height] = [row.closest("div"), row.offsetTop, row.offsetHeight];
        box.scrollTop = clamp(box.scrollTop, top + height - box.clientHeight, top - height);
      }
    });
  }
}
