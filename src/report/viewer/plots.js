// Reads out a plot's values: at the pointer while it is on the plot, and otherwise at the frame that is shown.
// `plot/readout.rs` made the figure, and `plot` is its data. A spot is one point of one series.

/** Of a series that passes one x many times, so many values are read out. */
const MOST_VALUES = 3;

class Readout {
  constructor(figure, plot, player) {
    Object.assign(this, { figure, plot, player, svg: find("svg", figure) });
    this.decimals = figure.dataset.decimals.split(" ").map(Number);
    this.axes = this.svg.dataset.axes.split(" ").map(Number);
    this.rows = findAll("tr[data-series]", figure).map((row) => {
      const series = plot.series[row.dataset.series];
      const [xs, ys] = series.points;
      return { cell: find("td", row), series, xs, ys, run: series.run ?? 0, shift: Number(row.dataset.shift) };
    });
    const spots = (row) => row.xs.map((x, at) => ({ row, x, y: row.ys[at], drawnX: x + row.shift, frames: row.series.frames[at] ?? [] }));
    const drawn = this.rows.filter((row) => !row.cell.closest("details"));
    this.spots = drawn.flatMap(spots).filter(({ x, y }) => x !== null && y !== null);
    this.svg.onpointermove = (event) => this.point(this.nearest(event));
    this.svg.onpointerleave = () => this.point(null);
    this.svg.onclick = (event) => this.choose(this.nearest(event));
    player.listeners.push(() => this.update());
    figure.append(element("button", { onclick: () => this.save() }, "Save SVG"));
  }

  /** Where a value stands in the picture, along axis 0 or 1. */
  place(axis, value) {
    const [low, high, start, end] = this.axes.slice(4 * axis);
    return start + ((value - low) / (high - low)) * (end - start);
  }

  nearest({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return least(this.spots, (spot) => {
      const [top, foot] = [spot.y, spot.row.series.mark === "bar" ? 0 : spot.y].map((value) => this.place(1, value));
      const off = y - clamp(y, Math.min(top, foot), Math.max(top, foot));
      // Along a row of frames or bars, x alone chooses, and y only decides between the series.
      const weight = this.plot.cursors.length || this.plot.categories.length ? 1e-3 : 1;
      return Math.hypot(x - this.place(0, spot.drawnX), weight * off);
    });
  }

  point(spot) {
    this.pointed = spot;
    this.update();
  }

  /** A bar of two trials, such as a total laxity, shows them in turn. */
  choose(spot) {
    if (!spot) return;
    const { run } = spot.row;
    const cursor = this.plot.cursors[run] ?? [];
    const next = spot.frames[(spot.frames.indexOf(this.player.frames[run]?.index) + 1) % spot.frames.length];
    const index = next ?? least([...cursor.keys()], (at) => Math.abs((cursor[at] ?? NaN) - spot.x));
    this.chosen = spot;
    if (index !== undefined) this.player.choose(run, index);
  }

  /** The place of the frames that are shown: a spot, an x, or nothing. */
  shown() {
    const { frames } = this.player;
    const x = frames.map((frame, run) => this.plot.cursors[run]?.[frame?.index]).find((x) => typeof x === "number");
    if (x !== undefined) return { x, drawnX: x };
    const isShown = (spot) => spot?.frames.includes(frames[spot.row.run]?.index);
    return isShown(this.chosen) ? this.chosen : this.spots.find(isShown) ?? (this.chosen?.frames.length ? null : this.chosen);
  }

  update() {
    const at = this.pointed ?? this.shown();
    findAll(".at", this.figure).forEach((cell) => (cell.textContent = at ? `At ${this.words(at.x)}` : "At the cursor"));
    for (const row of this.rows) {
      const values = at ? [...(at.row === row ? [at.y] : []), ...valuesAt(row, at.x)] : [];
      const texts = unique(values.map((value) => fixed(value, this.decimals[1])));
      row.cell.textContent = texts.slice(0, MOST_VALUES).join("; ") + (texts.length > MOST_VALUES ? "; …" : "");
      row.cell.classList.toggle("pointed", at?.row === row);
    }
    find(".cursor", this.svg).setAttribute("d", at ? this.cursor(at) : "M0 0");
  }

  /** A line, with a ring on the spot if there is one. A bar's line leaves its number free. */
  cursor({ drawnX, y, row }) {
    const [across, up] = [this.place(0, drawnX), this.place(1, y)];
    if (row?.series.mark === "bar") return `M${across} ${this.place(1, 0)}V${up}`;
    return `M${across} ${this.axes[6]}V${this.axes[7]}${row ? `M${across - 5} ${up}a5 5 0 1 0 10 0a5 5 0 1 0-10 0` : ""}`;
  }

  words(x) {
    const { categories, x_label: label } = this.plot;
    const unit = label.match(/\[([^[]*)\]$/)?.[1];
    // Close times need more digits than the peaks have.
    const number = unit === "s" || !unit ? Number(x.toPrecision(6)) : fixed(x, this.decimals[0]);
    return categories[x] ?? (unit ? `${number} ${unit}` : `${label.toLowerCase()} ${number}`);
  }

  /** The saved picture takes in its legend, which the page has as a table. */
  save() {
    const svg = this.svg.cloneNode(true);
    find(".cursor", svg).remove();
    svg.setAttribute("height", svg.dataset.whole);
    svg.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.dataset.whole}`);
    download(new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }), `${svg.getAttribute("aria-label")}.svg`);
  }
}

/** A series' points at this x, and where a curve crosses it between two points. */
function valuesAt({ series, xs, ys }, x) {
  const values = [];
  const isPoint = (at) => typeof xs[at] === "number" && ys[at] !== null;
  const offset = (at) => (Math.abs(xs[at] - x) <= 1e-9 * Math.max(Math.abs(x), 1) ? 0 : xs[at] - x);
  for (let at = 0; at < xs.length; at++) {
    if (!isPoint(at)) continue;
    if (offset(at) === 0) values.push(ys[at]);
    else if (series.mark === "line" && isPoint(at + 1) && offset(at) * offset(at + 1) < 0) {
      values.push(ys[at] + ((ys[at + 1] - ys[at]) * (x - xs[at])) / (xs[at + 1] - xs[at]));
    }
  }
  return values;
}
