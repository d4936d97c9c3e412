// Elements are only ever built here, from text nodes, so nothing in a log can become markup.

const INVISIBLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const visible = (text) =>
  String(text)
    .replaceAll("\r\n", "\n")
    .replace(INVISIBLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
const present = (value) => value !== null && value !== undefined && value !== false && value !== "";

/** h("a.quiet", {href}, "text", child). The attributes may be left out. */
function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.className = classes.filter(Boolean).join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") Object.assign(element.style, value);
    else if (present(value) || key === "value") element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, rest);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity).filter(present)) {
    element.append(child instanceof Node ? child : visible(child));
  }
  return element;
}

const byId = (id) => document.getElementById(id);
const distinct = (values) => [...new Set(values)].sort(compare);
const collator = new Intl.Collator("en", { numeric: true });
const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
const number = (value) => value.toLocaleString("en");
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const money = new Intl.NumberFormat("en", { style: "currency", currency: "USD", maximumFractionDigits: 5 });
const dollars = (cost) => (cost === null ? "unknown" : money.format(cost < 1 ? cost.toPrecision(3) : cost.toFixed(2)));
const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const when = (stamp) => (Number.isNaN(Date.parse(stamp)) ? stamp : timeFormat.format(new Date(stamp)));

function route() {
  const [path, query] = location.hash.slice(1).split("?");
  const [, page = "", key] = path.split("/");
  return { path: path || "/", page, key, query: Object.fromEntries(new URLSearchParams(query)) };
}

function href(path, query = {}) {
  const text = new URLSearchParams(Object.entries(query).filter(([, value]) => present(value))).toString();
  return `#${path}${text && `?${text}`}`;
}

/** Changes the page's settings in its address, so that the view can be linked to. */
function adjust(changes) {
  const { path, query } = route();
  history.replaceState(null, "", href(path, { ...query, ...changes }));
  draw();
}

const MARKS = { pass: "✓", fail: "✗", error: "!", running: "●", fault: "ϟ" };
const mark = (kind) => h("span", { "aria-hidden": "true" }, MARKS[kind]);
const badge = (kind, text = kind) => h(`span.badge.${kind}`, mark(kind), text);
const tag = (text) => h("span.tag", text);
const notice = (...content) => h("p.notice", content);
const card = (title, note, ...content) => h("section.card", h("h2", title), note && h("p.note", note), content);

/** A disclosure whose content is built when it is first opened. */
function folded(id, summary, content, open = false, name = "details.fold") {
  const details = h(name, { id }, h("summary", { id: `${id}-summary` }, summary));
  details.unfold = () => {
    if (details.childElementCount === 1) details.append(h("div.inside", content()));
    details.open = true;
  };
  details.addEventListener("toggle", () => details.open && details.unfold());
  if (open) details.unfold();
  return details;
}

/** A drop-down list for one setting in the address. Options are pairs of value and label. */
function chooser(name, label, options, current = "") {
  const choices = options.map(([value, text]) => h("option", { value, selected: value === current }, text));
  const onchange = (event) => adjust({ [name]: event.target.value, page: null });
  return h("div.field", h("label", { for: `choose-${name}` }, label), h("select", { id: `choose-${name}`, onchange }, choices));
}

/** Rows without a value come last in either direction. */
function sorted(rows, columns, order) {
  const sign = order.startsWith("-") ? -1 : 1;
  const column = columns.find(({ id }) => id === order.replace(/^-/, ""));
  if (!column) return rows;
  const keyed = rows.map((row) => [column.value(row) ?? null, row]);
  keyed.sort(([a], [b]) => (a === null || b === null ? (a === null) - (b === null) : sign * compare(a, b)));
  return keyed.map(([, row]) => row);
}

/** A column has a `title` and a `cell(row)`. With an `id` and a `value(row)`, its heading sorts the table. */
function table(label, columns, rows, order = "") {
  const heading = ({ id, title, hint, numeric, style = "" }) => {
    const direction = id && { [id]: "ascending", [`-${id}`]: "descending" }[order];
    const descend = direction ? direction === "ascending" : numeric;
    const arrow = h("span.arrow", { "aria-hidden": "true" }, { ascending: "↑", descending: "↓" }[direction] ?? "↕");
    const onclick = () => adjust({ sort: descend ? `-${id}` : id, page: null });
    const name = id ? h("button", { id: `sort-${id}`, onclick }, title, arrow) : title;
    return h(`th.${style}`, { scope: "col", "aria-sort": direction || null }, name, hint && h("small", hint));
  };
  const body = rows.map((row) => h("tr", columns.map(({ cell, style = "" }) => h(`td.${style}`, cell(row)))));
  const grid = h("table", { "aria-label": label }, h("thead", h("tr", columns.map(heading))), h("tbody", body));
  return h("div.scroll", { tabindex: 0, role: "group", "aria-label": `${label}, scrollable` }, grid);
}
