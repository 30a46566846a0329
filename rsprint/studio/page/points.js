// A tournament's points, typed in table by table, with the standings beside them.

import { api, change, el, language, send, state, t } from "./core.js";
import { downloadPdf } from "./downloads.js";
import { button, fill, follow, newestOnly, openDialog, remarks } from "./elements.js";
import { fileBox } from "./files.js";
import { recall, remember } from "./memory.js";
import { rosterList } from "./roster.js";

const STANDINGS = ["place", "name", "stars", "lead", "points"];

const spelled = (value) => value?.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 2 }) ?? "";
const isOpen = (seats) => seats.some(({ points }) => points === null);

export function pointsPicker({ key }) {
  const box = fileBox(key, ([name = null]) => change({ [key]: name }));
  const anew = button(t("points.new"), () => change({ [key]: null }));
  const actions = el("div", { class: "ws-actions" }, button(t("points"), openPoints), anew);
  return follow(el("div", { class: "ws-picker" }, actions, box.node), () => {
    box.show([state.values[key] ?? []].flat());
    anew.hidden = !state.values[key];
  });
}

function openPoints() {
  let event;
  let round;
  let drawn;
  let absent = [];
  let cards = [];
  const rounds = el("div", { class: "chips", role: "radiogroup", "aria-label": t("label.tournament.rounds") });
  const tables = el("div", { class: "ws-tables" });
  const standings = el("div", {});
  const said = el("div", { class: "ws-refusal", role: "alert" });
  const refresh = newestOnly(() => Promise.all([api("GET", "points"), api("GET", "list")]), show);
  const refused = el("div", { role: "alert" });
  const roster = rosterList(
    ({ faults }) => {
      fill(refused, remarks(faults));
      refresh();
    },
    { fixed: true },
  );
  const newcomer = el("input", { type: "text", "aria-label": t("points.newcomer"), placeholder: t("points.newcomer") });
  const changes = button(t("points.changes"), () => downloadPdf({ part: "tournament", name: "tournament-changes" }));
  const papers = button(t("points.papers"), () => downloadPdf({ part: "tournament", name: "tournament" }));
  const print = button(t("points.print"), () => downloadPdf({ part: "standings", name: "standings" }));

  function show([answer, list]) {
    fill(said, remarks(answer.faults));
    const people = list.roster?.length ? list.roster : (answer.everyone ?? []);
    absent = people.filter(({ is_in: isIn }) => !isIn).map(({ name }) => name);
    roster.show(people);
    if (answer.faults) return;
    event = answer;
    const firstOpen = event.rounds.findIndex((own) => own.some(isOpen));
    round = Math.min(round ?? (firstOpen < 0 ? Infinity : firstOpen), event.rounds.length - 1);
    changes.hidden = !event.has_changes;
    papers.hidden = event.has_changes;
    print.hidden = !event.played;
    drawRounds();
    drawTables();
    fill(standings, standingsTable(event.standings.filter(({ games }) => games)));
  }

  function drawRounds() {
    if (rounds.children.length !== event.rounds.length) fill(rounds, event.rounds.map(roundChip));
    for (const [index, { control }] of [...rounds.children].entries()) {
      Object.assign(control, { checked: index === round, disabled: index > event.played });
    }
  }

  function roundChip(_, index) {
    const onchange = () => {
      round = index;
      drawTables();
    };
    return el("label", {}, el("input", { type: "radio", name: "round", onchange }), t("points.round", { number: index + 1 }));
  }

  /** Only when the seats differ, since someone may be typing. */
  function drawTables() {
    const own = event.rounds[round];
    const now = JSON.stringify([round, own.map((seats) => seats.map(({ name }) => name))]);
    const card = (seats, table) => seats.length > 0 && tableCard(seats, round, table, (name) => absent.includes(name));
    if (now !== drawn) {
      cards = own.map(card).filter(Boolean);
      fill(tables, cards.map(({ node }) => node));
    }
    for (const { offer } of cards) offer();
    if (!drawn) [...tables.querySelectorAll("input")].find(({ value }) => !value)?.focus();
    drawn = now;
    guardRound();
  }

  function join(submitted) {
    submitted.preventDefault();
    if (newcomer.value.trim()) roster.add([newcomer.value.trim()]);
    newcomer.value = "";
  }

  const advice = el("p", { class: "ws-help", role: "status" });
  const joining = el("form", { class: "beside", onsubmit: join }, newcomer, el("button", {}, t("points.join")));
  const comings = el("fieldset", { class: "stack" }, roster.list, joining);

  /** A round in which no table counts yet would be seated anew, under the points being typed. */
  function guardRound() {
    const isTyped = [...tables.querySelectorAll("input")].some(({ value }) => value.trim());
    comings.disabled = isTyped && round >= event.played;
    advice.textContent = t(comings.disabled ? "points.finish" : "points.roster");
  }
  tables.addEventListener("input", guardRound);

  const side = el(
    "div",
    { class: "ws-side" },
    el("section", { "aria-label": t("part.standings") }, el("h3", {}, t("part.standings")), standings),
    el("section", { class: "stack" }, el("h3", {}, t("label.scores.entrants")), advice, comings, refused),
  );
  const body = el("div", { class: "ws-points" }, el("div", { class: "stack" }, rounds, tables), side);
  const done = button(t("ws_done"), () => dialog.close(), { class: "primary" });
  const dialog = openDialog(t("points"), body, el("div", { class: "ws-actions" }, said, changes, papers, print, done));
  // Enter goes on to the next box, as in a spreadsheet.
  tables.addEventListener("keydown", ({ key, target }) => {
    const boxes = [...tables.querySelectorAll("input")];
    if (key === "Enter") (boxes[boxes.indexOf(target) + 1] ?? rounds.querySelector(":checked")).focus();
  });
  follow(body, refresh);
}

/** A table counts once all who played there have their points. Until then they are only remembered. */
function tableCard(seats, round, table, hasLeft) {
  const memory = `points ${JSON.stringify([round, table, seats.map(({ name }) => name)])}`;
  let stored = seats.map(({ points }) => spelled(points));
  const typed = recall(memory) ?? stored;
  const said = el("div", { class: "ws-said", role: "status" });
  const boxes = seats.map((_, index) =>
    el("input", { type: "text", inputmode: "decimal", autocomplete: "off", value: typed[index] }),
  );
  const without = button("", () => give(texts(), stayers().length < 2));
  const texts = () => boxes.map(({ value }) => value.trim());
  const stayers = () => seats.filter(({ name }, index) => texts()[index] || !hasLeft(name));
  const tell = (words, kind) => fill(said, words && el("p", { class: kind }, t(words)));

  async function give(given, isVoid = false) {
    const points = Object.fromEntries(seats.map(({ name }, index) => [name, isVoid ? "" : given[index]]));
    const { faults } = await send("PUT", "points", { round, table, points, is_void: isVoid });
    if (faults) return fill(said, remarks(faults));
    stored = given;
    if (JSON.stringify(texts()) === JSON.stringify(given)) settle();
  }

  /** Someone who leaves may have played all the same, so only a click takes their seat away. */
  function offer() {
    const gone = seats.filter((seat) => !stayers().includes(seat)).map(({ name }) => name);
    const areRestFilled = seats.every(({ name }, index) => texts()[index] || hasLeft(name));
    without.textContent = t("points.without", { names: gone.join(", ") });
    without.hidden = !gone.length || !(areRestFilled || stayers().length < 2);
  }

  function settle() {
    const given = texts();
    if (JSON.stringify(given) === JSON.stringify(stored)) {
      if (recall(memory)) remember(memory, null);
      tell(given.some(Boolean) && "points.counted", "ws-counted");
    } else if (given.every(Boolean) || !given.some(Boolean)) give(given);
    else tell(stored.some(Boolean) ? "points.earlier" : "points.partly", "ws-note");
    offer();
  }

  settle();
  const node = el(
    "fieldset",
    { oninput: () => remember(memory, texts()), onchange: settle },
    el("legend", {}, t("points.table", { number: table + 1 })),
    seats.map(({ name }, index) => el("label", {}, el("span", {}, name), boxes[index])),
    said,
    without,
  );
  return { node, offer };
}

function standingsTable(entries) {
  if (!entries.length) return el("p", { class: "ws-help" }, t("points.none"));
  const line = (entry) => el("tr", {}, STANDINGS.map((key) => el("td", {}, spelled(entry[key]))));
  const head = el("tr", {}, STANDINGS.map((key) => el("th", { scope: "col" }, t(`points.${key}`))));
  const table = el("table", { class: "ws-table ws-standings" }, el("thead", {}, head), el("tbody", {}, entries.map(line)));
  return [table, el("p", { class: "ws-help" }, t("points.ranking"))];
}
