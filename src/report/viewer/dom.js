// Helpers for the page's elements. Names enter the page as text, never as markup.

const find = (selector, within = document) => within.querySelector(selector);
const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name.replace(/[^\p{L}\p{N}.]+/gu, "-").toLowerCase() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A number to so many decimals, with no sign on a zero. */
const fixed = (value, decimals) => value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");

/** The item with the least finite cost, if there is one. */
function least(items, cost) {
  let [best, lowest] = [undefined, Infinity];
  items.forEach((item, at) => {
    const own = cost(item, at);
    if (own < lowest) [best, lowest] = [item, own];
  });
  return best;
}

const largest = (values) => values.reduce((most, value) => Math.max(most, value ?? 0), 0);
const unique = (values) => [...new Set(values)];
