// Charts. A series has a shape and a dash as well as a colour, and each chart has its figures in a table.

const SHAPES = ["circle", "rect", "triangle", "rectRot", "crossRot", "star", "rectRounded", "cross"];
const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3], [14, 5]];
const COLOURS = 7;
const RADAR_SERIES = 5;
const AXES = { radar: "Industry", cost: "Agent's cost per session", effort: "Reasoning effort", count: "Fault events", duration: "Calls that each fault lasts" };
const drawnCharts = [];

const themed = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const clipped = (text, width) => visible(text.length > width ? `${text.slice(0, width - 1)}…` : text);
const axisText = (chart, x) => (chart.kind === "cost" ? dollars(x) : String(x));

const intervalBars = {
  id: "intervals",
  beforeDatasetDraw({ ctx, scales, data: { datasets } }, { index, meta }) {
    const { points, borderColor } = datasets[index];
    ctx.save();
    Object.assign(ctx, { strokeStyle: borderColor, globalAlpha: 0.3, lineWidth: 3, lineCap: "round" });
    meta.data.forEach(({ x }, n) => {
      ctx.beginPath();
      ctx.moveTo(x, scales.y.getPixelForValue(100 * points[n].low));
      ctx.lineTo(x, scales.y.getPixelForValue(100 * points[n].high));
      ctx.stroke();
    });
    ctx.restore();
  },
};

function dataset(chart, series, place, names) {
  const n = names.indexOf(series.name);
  const colour = themed(`series-${n % COLOURS}`);
  const radar = chart.kind === "radar";
  const points = radar ? chart.axis.map((x) => series.points.find((point) => point.x === x)) : series.points;
  // Series stand a little apart, or their intervals would hide each other.
  const nudge = (place - (chart.series.length - 1) / 2) * Math.min(0.04, 0.3 / chart.series.length);
  const x = (point) => (chart.kind === "cost" ? point.x : nudge + (chart.kind === "effort" ? chart.axis.indexOf(point.x) : point.x));
  const mean = ({ points: own }) => own.reduce((sum, point) => sum + point.completion, 0) / own.length;
  return {
    label: clipped(series.name, 40),
    points,
    data: points.map((point) => (radar ? (point ? 100 * point.completion : null) : { x: x(point), y: 100 * point.completion })),
    hidden: radar && chart.series.filter((other) => mean(other) > mean(series)).length >= RADAR_SERIES,
    borderColor: colour,
    backgroundColor: `${colour}0d`,
    pointBackgroundColor: colour,
    pointStyle: SHAPES[n % SHAPES.length],
    pointRadius: chart.kind === "cost" ? 6 : 4,
    pointHoverRadius: 7,
    borderDash: DASHES[n % DASHES.length],
    borderWidth: 2,
    showLine: true,
    clip: false,
  };
}

function chartScales(chart) {
  const grid = { color: themed("line") };
  const share = { min: 0, max: 100, grid, ticks: { stepSize: 25, callback: (value) => `${value}%` } };
  const wrapped = (label) => clipped(label, 40).match(/\S.{0,12}(?=\s|$)|\S+/g);
  const pointLabels = { callback: wrapped, padding: 8, font: { size: 11 } };
  if (chart.kind === "radar") return { r: { ...share, ticks: { stepSize: 25, display: false }, angleLines: grid, pointLabels } };
  const x = { type: "linear", grid, title: { display: true, text: AXES[chart.kind] } };
  const y = { ...share, title: { display: true, text: "Completion" } };
  if (chart.kind === "cost") return { y, x: { ...x, beginAtZero: true, grace: "8%", ticks: { maxTicksLimit: 6, callback: dollars } } };
  const places = chart.kind === "effort" ? [...chart.axis.keys()] : chart.axis;
  const afterBuildTicks = (scale) => (scale.ticks = places.map((value) => ({ value })));
  const ticks = { callback: (value) => clipped(String(chart.axis[places.indexOf(value)]), 20) };
  return { y, x: { ...x, min: places[0] - 0.3, max: places.at(-1) + 0.3, afterBuildTicks, ticks } };
}

function drawChart(canvas, chart, names) {
  Chart.defaults.color = themed("quiet");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  const label = ({ dataset: { label: name, points }, dataIndex }) => {
    const point = points[dataIndex];
    return [`${name}, ${visible(axisText(chart, point.x))}: ${percent(point.completion)} (${range(point)})`, caveat(point)].filter(Boolean);
  };
  const plugins = {
    legend: { position: "bottom", labels: { usePointStyle: true, boxHeight: 7, padding: 14 } },
    tooltip: { usePointStyle: true, callbacks: { title: () => "", label } },
  };
  return new Chart(canvas, {
    type: chart.kind === "radar" ? "radar" : "scatter",
    data: { labels: chart.axis, datasets: chart.series.map((series, place) => dataset(chart, series, place, names)) },
    options: { animation: false, maintainAspectRatio: false, layout: { padding: 8 }, scales: chartScales(chart), plugins },
    plugins: chart.kind === "radar" ? [] : [intervalBars],
  });
}

function chartFilter(chart, name, x) {
  const strength = chart.kind === "count" ? `${x}/${chart.held}` : `${chart.held}/${x}`;
  const faults = chart.condition ?? `${chart.mode}/${strength}`;
  const agent = chart.kind === "effort" ? `${name} (${x})` : name;
  return { agent, world: chart.world, faults, industry: chart.kind === "radar" ? x : null };
}

/** `agents` fixes each agent's colour and shape across the charts. */
function chartCard(chart, index, agents) {
  const under = chart.condition && `Under ${conditionTitle(chart.condition)}.`;
  const [title, note] = {
    radar: ["Completion by industry", `${under} The rings mark 25, 50, 75 and 100%.`],
    cost: ["Completion against cost", `${under} Agents whose cost is known.`],
    effort: ["Completion against reasoning effort", `${under} On the scenarios that ran at every effort.`],
    count: ["Completion against fault count", `${chart.mode}, each fault lasting ${plural(chart.held ?? 0, "call")}. On the scenarios that ran at every count.`],
    duration: ["Completion against fault duration", `${chart.mode}, ${plural(chart.held ?? 0, "fault event")}. On the scenarios that ran at every duration.`],
  }[chart.kind];
  const canvas = h("canvas", { role: "img", "aria-label": `${title}. Its figures follow.` });
  const names = chart.kind === "effort" ? chart.series.map(({ name }) => name) : agents;
  canvas.paint = () => drawnCharts.push(drawChart(canvas, chart, names));
  const rows = chart.series.flatMap(({ name, points }) => points.map((point) => ({ name, point })));
  const columns = [
    { title: "Agent", cell: ({ name }) => name },
    { title: AXES[chart.kind], cell: ({ point }) => axisText(chart, point.x) },
    { title: "Completion", cell: ({ name, point }) => rateCell(point, chartFilter(chart, name, point.x)) },
  ];
  const errors = rows.reduce((sum, { point }) => sum + point.errors, 0);
  const summary = errors ? `Figures (${plural(errors, "error")} left out)` : "Figures";
  return card(title, note, h("div.chart", canvas), folded(`figures-${index}`, summary, () => table(title, columns, rows)));
}

function paintCharts() {
  while (drawnCharts.length) drawnCharts.pop().destroy();
  for (const canvas of document.querySelectorAll("canvas")) canvas.paint();
}
