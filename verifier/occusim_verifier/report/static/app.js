// Draws the page that the address names, and keeps a live one up to date.

const TITLE = document.title;
const POLL_MS = 500;
const PAGES = new Map([["", overviewPage], ["sessions", sessionsPage], ["session", sessionPage], ["compare", comparePage]]);
let lastList = "#/sessions";
let drawnPlace = null;
let drawings = 0;

/** Drawing a page again keeps what the reader has opened, chosen and focused. */
async function draw() {
  if (!data.overview) return;
  const here = route();
  const main = byId("main");
  const place = here.page === "compare" ? location.hash : here.path;
  const drawing = ++drawings;
  const focused = document.activeElement?.id;
  const link = [...main.querySelectorAll("a")].indexOf(document.activeElement);
  const offsets = [...main.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
  let content;
  try {
    content = await (PAGES.get(here.page) ?? overviewPage)(here);
  } catch (error) {
    content = [h("h1", "This page cannot be shown"), notice(error.message)];
  }
  if (drawing !== drawings) return;
  const folds = [...main.querySelectorAll("details")].map(({ id, open }) => [id, open]);
  const other = byId("other")?.value;
  const target = main.querySelector(".target")?.id;
  if (content) fill(main, content);
  if (place === drawnPlace) {
    for (const [id, open] of folds) open ? byId(id)?.unfold() : byId(id)?.removeAttribute("open");
    if (other && byId("other")) byId("other").value = other;
    main.querySelectorAll(".scroll").forEach((box, n) => (box.scrollLeft = offsets[n] ?? 0));
    (focused ? byId(focused) : main.querySelectorAll("a")[link])?.focus({ preventScroll: true });
    if (target) byId(target)?.classList.add("target");
  } else if (drawnPlace !== null) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  drawnPlace = place;
  if (here.page === "sessions") lastList = location.hash;
  document.title = here.page ? `${main.querySelector("h1").firstChild.textContent} · ${TITLE}` : TITLE;
  byId("nav-overview").setAttribute("aria-current", here.page ? "false" : "page");
  byId("nav-sessions").setAttribute("aria-current", here.page ? "page" : "false");
  paintCharts();
}

function jump() {
  const target = byId(`step-${route().query.step}`);
  if (!target) return;
  document.querySelector(".target")?.classList.remove("target");
  target.classList.add("target");
  target.unfold?.();
  (target.querySelector("summary") ?? target).focus({ preventScroll: true });
  target.scrollIntoView({ block: "start" });
}

/** A link to where the address already points changes nothing by itself. */
function jumpAgain(event) {
  if (event.currentTarget.hash === location.hash) jump();
}

async function navigate() {
  if (source.live && route().query.ticket) return location.reload();
  if (route().page !== "session" || route().path !== drawnPlace) await draw();
  jump();
}

function setStatus(...content) {
  if (byId("status").textContent !== h("span", content).textContent) fill(byId("status"), content);
}

function signInPage() {
  const input = h("input", { id: "token", type: "password", autocomplete: "off", required: true });
  const problem = h("p.fail", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await source.signIn(input.value.trim());
      follow();
    } catch (error) {
      fill(problem, error instanceof SignedOut ? "That is not the operator's token." : error.message);
    }
  };
  const field = h("div.field.search", h("label", { for: "token" }, "Operator's token"), input);
  const note = "The link in your terminal works once. The line below it says where the token is kept.";
  data.overview = null;
  source.key = null;
  drawnPlace = null;
  setStatus();
  fill(byId("main"), h("form.card.sign-in", { onsubmit }, h("h1", "Sign in"), h("p.note", note), h("div.controls", field, h("button.button", "Sign in")), problem));
  input.focus();
}

/** Draws again if the changed sessions are on the page. A reader at the end of a timeline stays at its end. */
async function showChanges(changed) {
  const { page, key, query } = route();
  const watched = { session: [key], compare: [query.a, query.b] }[page];
  if (!changed.some((own) => !Array.isArray(watched) || watched.includes(own))) return;
  const atEnd = page === "session" && scrollY > 0 && innerHeight + scrollY >= document.body.scrollHeight - 8;
  await draw();
  if (atEnd) scrollTo(0, document.body.scrollHeight);
  const entry = page === "session" && data.sessions.get(key);
  if (entry) fill(byId("announce"), `${plural(entry.steps, "step")}, ${entry.verdict}`);
}

async function follow() {
  const started = performance.now();
  try {
    const first = !data.overview;
    // Drawing would close a list that the reader is choosing from.
    if (!(CSS.supports("selector(:open)") && document.querySelector("select:open"))) {
      const changed = await source.load();
      await (first ? navigate() : showChanges(changed));
    }
    setStatus(badge("running", data.unread ? `${plural(data.unread, "log")} to read` : "Live"));
  } catch (error) {
    if (error instanceof SignedOut) return signInPage();
    setStatus(badge("error", "Disconnected"));
  }
  setTimeout(follow, data.unread ? 100 : Math.max(POLL_MS, Math.min(5000, 3 * (performance.now() - started))));
}

async function start() {
  byId("skip").addEventListener("click", () => byId("main").focus());
  addEventListener("hashchange", navigate);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paintCharts);
  if (!source.live) {
    await source.load();
    setStatus(when(data.made));
    return navigate();
  }
  const { ticket } = route().query;
  if (ticket) {
    history.replaceState(null, "", "#/sessions");
    // A spent ticket leaves this browser's earlier sign-in to be tried.
    await source.signIn(ticket).catch(() => {});
  }
  fill(byId("main"), h("p.empty", "Reading the logs…"));
  follow();
}

start();
