// Puts the page together.

const page = await unpack(find("script.page").textContent);
const scenes = await Promise.all(findAll("script.scene").map((data, run) => readScene(data.textContent, page.runs[run].name)));
const state = {
  frames: new Map(),
  opacity: 1,
  quantity: "pressure",
  scales: colourScales(scenes),
  hidden: new Set(),
  pointed: undefined,
};

find("#stage").classList.toggle("pair", scenes.length > 1);
const panels = ["joint", "contact"].map((name) => new Panel(name, scenes, state));
const refresh = () => panels.forEach((panel) => panel.refresh());
controlJoint(panels[0], scenes);
controlContact(panels[1], scenes, refresh);
controlScales(state, refresh);
describeAxes(scenes);
const list = new PartList(scenes, state, refresh);
panels.forEach((panel) => panel.views.forEach((view) => addTooltip(view, list)));

const player = new Player(scenes);
player.listeners.push((frames) => {
  state.frames = new Map(scenes.map((scene, run) => [scene, frames[run]]));
  list.mark(frames);
  refresh();
});
findAll("figure").forEach((figure, at) => new Readout(figure, page.plots[at], player));
player.show(0);
