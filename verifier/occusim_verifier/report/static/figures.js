// How rates and fault settings are written.

const FAULT_MODES = new Map([["E0", "no faults"], ["E1", "explicit faults"], ["E2", "silent faults"], ["E3", "mixed faults"]]);

/** Only a rate of exactly all or none is written as 100% or 0%. */
function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  return share < 1 && share >= 0.9995 ? ">99.9%" : `${Number((100 * share).toFixed(1))}%`;
}

const range = (rate) => `${Math.floor(100 * rate.low + 1e-9)}–${Math.ceil(100 * rate.high - 1e-9)}`;
const conditionOf = (line) => `${line.faults}/${line.fault_count}/${line.fault_duration}`;
const modeOf = (condition) => condition.split("/").slice(0, -2).join("/");

/** The mode, with its count and duration where those are not the usual two and two. */
function conditionName(condition) {
  const [count, duration] = condition.split("/").slice(-2);
  return ["0/0", "2/2"].includes(`${count}/${duration}`) ? modeOf(condition) : `${modeOf(condition)} ${count}×${duration}`;
}

function conditionTitle(condition) {
  const meaning = FAULT_MODES.get(modeOf(condition));
  return meaning ? `${conditionName(condition)}, ${meaning}` : conditionName(condition);
}

function caveat(rate) {
  const parts = [rate.errors && plural(rate.errors, "error"), rate.redone && `${number(rate.redone)} redone`].filter(Boolean);
  return parts.length ? `${parts.join(", ")}: ${percent(rate.strict)} as fails` : "";
}

/** A rate with its interval, linked to the sessions behind it. */
function rateCell(rate, filter) {
  if (!rate) return h("span.quiet", "not run");
  const link = (...content) => h("a.rate", { href: href("/sessions", { ...filter, counted: "yes" }) }, content);
  if (rate.awaiting_judge) return link(h("span.quiet", `${number(rate.awaiting_judge)} of ${number(rate.sessions)} await a judge`));
  const warning = caveat(rate) && h("small.caveat", caveat(rate));
  if (rate.completion === null) return link(h("span.quiet", "no verdict"), warning);
  const band = h("span.band", { style: { left: `${100 * rate.low}%`, right: `${100 - 100 * rate.high}%` } });
  const point = h("span.point", { style: { left: `${100 * rate.completion}%` } });
  return link(
    h("span.figure", h("b", percent(rate.completion)), " ", h("small", range(rate))),
    h("span.track", band, point),
    h("small", `${number(rate.passed)} of ${number(rate.passed + rate.failed)}`),
    warning,
  );
}
