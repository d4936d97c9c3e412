// JSON as it was written. An object is a Map, a list is an Array, and any other value stays its source text.

const LINES_SHOWN = 60;
const ONE_LINE = 64;

function parse(text) {
  const tokens = text.match(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}"]+/g);
  let at = 0;
  const value = () => {
    const token = tokens[at++];
    if (token !== "[" && token !== "{") return token;
    const container = token === "[" ? [] : new Map();
    while (tokens[at] !== "]" && tokens[at] !== "}") {
      if (token === "[") container.push(value());
      else container.set(JSON.parse(tokens[at++]), value());
    }
    at++;
    return container;
  };
  return value();
}

const isLeaf = (value) => typeof value === "string";
const child = (value, key) => (value instanceof Map ? value.get(key) : Array.isArray(value) ? value[key] : undefined);
const brackets = (value) => (value instanceof Map ? "{}" : "[]");
const keyText = (key) => (typeof key === "string" ? `${JSON.stringify(key)}: ` : "");

function inline(value) {
  if (isLeaf(value)) return value;
  const [open, close] = brackets(value);
  return open + [...value.entries()].map(([key, part]) => keyText(key) + inline(part)).join(", ") + close;
}

function same(a, b) {
  if (a === undefined || b === undefined) return a === b;
  if (isLeaf(a) || isLeaf(b)) return isLeaf(a) && isLeaf(b) && (a === b || a === `${b}.0` || b === `${a}.0`);
  const keys = [...a.keys()];
  return brackets(a) === brackets(b) && keys.length === [...b.keys()].length && keys.every((k) => same(child(a, k), child(b, k)));
}

/** Applies a step's patch in place, and gives each change with the value that it displaced. */
function applyPatch(root, patch = []) {
  return patch.map(([op, path, text]) => {
    const keys = ["state", ...path.split("/").slice(1)].map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = keys.pop();
    const parent = keys.reduce(child, root);
    const listed = Array.isArray(parent);
    const old = listed && op === "add" ? undefined : child(parent, last);
    const values = op === "remove" ? [] : [parse(text)];
    if (listed) parent.splice(Number(last), op === "add" ? 0 : 1, ...values);
    else if (values.length) parent.set(last, values[0]);
    else parent.delete(last);
    return { path, before: old, after: values.length ? parse(text) : undefined };
  });
}

/** The state after these steps, and what each of them changed. */
function walkSteps(initial, steps) {
  const root = new Map([["state", parse(initial)]]);
  const changes = steps.map((step) => applyPatch(root, step.patch));
  return { state: root.get("state"), changes };
}

/** Indented lines, as [depth, key, text]. */
function lines(value, depth = 0, key = null) {
  if (isLeaf(value) && !depth && value.startsWith('"')) return JSON.parse(value).split("\n").map((line) => [0, null, line]);
  const short = inline(value);
  if (isLeaf(value) || short.length <= ONE_LINE - 2 * depth) return [[depth, key, short]];
  const [open, close] = brackets(value);
  const inside = [...value.entries()].flatMap(([name, part]) => lines(part, depth + 1, name));
  return [[depth, key, open], ...inside, [depth, null, close]];
}

/** Two values' lines, side by side, as [left, right, differs]. */
function pairedLines(a, b, depth = 0, key = null) {
  if (a instanceof Object && b instanceof Object && brackets(a) === brackets(b) && !same(a, b)) {
    const [open, close] = [[depth, key, brackets(a)[0]], [depth, null, brackets(a)[1]]];
    const names = [...new Set([...a.keys(), ...b.keys()])];
    const inside = names.flatMap((name) => pairedLines(child(a, name), child(b, name), depth + 1, name));
    return [[open, open, false], ...inside, [close, close, false]];
  }
  const [left, right] = [a, b].map((value) => (value === undefined ? [] : lines(value, depth, key)));
  const differs = !same(a, b);
  return Array.from({ length: Math.max(left.length, right.length) }, (_, n) => [left[n], right[n], differs]);
}

function codeLine(line, sign = "") {
  if (!line) return h("div.line.absent");
  const [depth, key, text] = line;
  const name = { "−": "div.line.gone", "+": "div.line.new" }[sign] ?? "div.line";
  const content = h("span", { style: { paddingLeft: `${2 * depth}ch` } }, h("span.key", keyText(key)), text);
  return h(name, h("span.sign", sign), content);
}

/** A long block shows its start, and the rest on request. */
function codeBlock(name, items, render, shown = LINES_SHOWN) {
  const block = h(name, { tabindex: -1 }, items.slice(0, shown).map(render));
  const onclick = () => fill(block, items.map(render)).focus({ preventScroll: true });
  if (items.length > shown) block.append(h("button.more", { onclick }, `Show all ${plural(items.length, "line")}`));
  return block;
}

const jsonBlock = (value, sign, shown) => codeBlock("div.code", lines(value), (line) => codeLine(line, sign), shown);

function sideBySide(a, b, titles) {
  const pairs = pairedLines(a, b);
  const render = ([left, right, differs]) => h(differs ? "div.pair" : "div.pair.alike", codeLine(left, differs ? "−" : ""), codeLine(right, differs ? "+" : ""));
  const shown = Math.max(LINES_SHOWN, pairs.findIndex((pair) => pair[2]) + 20);
  return h("div.sides", h("div.pair", titles.map((title, n) => h("h4", `${"−+"[n]} ${title}`))), codeBlock("div.code", pairs, render, shown));
}
