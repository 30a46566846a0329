// The dialog in which a tournament's points are typed in, table by table, beside the standings.

import { api, change, el, language, send, state, t } from "./core.js";
import { forgetOnClose, openDialog, reopeners } from "./dialogs.js";
import { downloadPdf } from "./downloads.js";
import { button, fill, follow, newestOnly, remarks } from "./elements.js";
import { fileBox } from "./files.js";
import { remembered, rememberedField } from "./memory.js";
import { rosterList } from "./roster.js";

const STANDINGS = ["place", "name", "stars", "lead", "points"];

const formatNumber = (value) => value?.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 2 }) ?? "";
const isOpen = (seats) => seats.some(({ points }) => points === null);

export function pointsPicker({ key }) {
  const box = fileBox(key, "results", ([name = null]) => change({ [key]: name }));
  const actions = el("div", { class: "ws-actions" }, button(t("points"), openPoints));
  return follow(el("div", { class: "ws-picker" }, actions, box.node), () => box.show([state.values[key] ?? []].flat()));
}

function openPoints() {
  let event;
  const lastRound = remembered("round");
  let round = lastRound.get();
  let drawn;
  let absent = [];
  let cards = [];
  const rounds = el("div", { class: "chips", role: "radiogroup", "aria-label": t("label.tournament.rounds") });
  const tables = el("div", { class: "ws-tables" });
  const standings = el("div", {});
  const messageBox = el("div", { class: "ws-refusal", role: "alert" });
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
  const typedNewcomer = rememberedField(newcomer, "newcomer");
  const changes = button(t("points.changes"), () => downloadPdf({ part: "tournament", name: "tournament-changes" }));
  const papers = button(t("points.papers"), () => downloadPdf({ part: "tournament", name: "tournament" }));
  const print = button(t("points.print"), () => downloadPdf({ part: "standings", name: "standings" }));

  function show([answer, list]) {
    fill(messageBox, remarks(answer.faults));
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
    print.textContent = t(event.is_over ? "points.print.certificates" : "points.print");
    drawRounds();
    drawTables();
    fill(standings, standingsTable(event.standings));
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
      lastRound.set(round);
      drawTables();
    };
    return el("label", {}, el("input", { type: "radio", name: "round", onchange }), t("points.round", { number: index + 1 }));
  }

  /**
   * Show the round's tables. They are redrawn only if the seats differ, since someone may be
   * typing.
   */
  function drawTables() {
    const own = event.rounds[round];
    const now = JSON.stringify([round, own.map((seats) => seats.map(({ name }) => name))]);
    const cardFor = (seats, table) => seats.length > 0 && tableCard(seats, round, table, (name) => absent.includes(name));
    if (now !== drawn) {
      cards = own.map(cardFor).filter(Boolean);
      fill(tables, cards.map(({ node }) => node));
    }
    for (const card of cards) card.takeSeats(own[card.table]);
    if (!drawn) [...tables.querySelectorAll("input")].find(({ value }) => !value)?.focus();
    drawn = now;
    guardRound();
  }

  function join(submitted) {
    submitted.preventDefault();
    if (newcomer.value.trim()) roster.add([newcomer.value.trim()]);
    newcomer.value = "";
    typedNewcomer.set(null);
  }

  const advice = el("p", { class: "ws-help", role: "status" });
  const joining = el("form", { class: "beside", onsubmit: join }, newcomer, el("button", {}, t("points.join")));
  const attendance = el("fieldset", { class: "stack" }, roster.list, joining);

  /**
   * Disable changes to the entrants while the round's first points are being typed.
   * A change would seat that round again, under the user's hands.
   */
  function guardRound() {
    const isTyped = [...tables.querySelectorAll("input")].some(({ value }) => value.trim());
    attendance.disabled = isTyped && round >= event.played;
    advice.textContent = t(attendance.disabled ? "points.finish" : "points.roster");
  }
  tables.addEventListener("input", guardRound);

  const side = el(
    "div",
    { class: "ws-side" },
    el("section", { "aria-label": t("part.standings") }, el("h3", {}, t("part.standings")), standings),
    el("section", { class: "stack" }, el("h3", {}, t("label.scores.entrants")), advice, attendance, refused),
  );
  const body = el("div", { class: "ws-points" }, el("div", { class: "stack" }, rounds, tables), side);
  const done = button(t("ws_done"), () => dialog.close(), { class: "primary" });
  const dialog = openDialog(t("points"), body, el("div", { class: "ws-actions" }, messageBox, changes, papers, print, done), ["points"]);
  forgetOnClose(dialog, lastRound, typedNewcomer);
  // Enter goes on to the next box, as in a spreadsheet.
  tables.addEventListener("keydown", ({ key, target }) => {
    const boxes = [...tables.querySelectorAll("input")];
    if (key !== "Enter" || !boxes.includes(target)) return;
    const next = boxes[boxes.indexOf(target) + 1];
    (next ?? rounds.querySelector(":checked")).focus();
    next?.select(); // so that typing replaces its points
  });
  follow(body, refresh);
}

reopeners.points = openPoints;

/**
 * Return the form for one table's points.
 * The points are sent once every player has some. Until then they are stored as unfinished work.
 */
function tableCard(seats, round, table, hasLeft) {
  const memory = remembered(`points ${JSON.stringify([round, table, seats.map(({ name }) => name)])}`);
  let stored = seats.map(({ points }) => formatNumber(points));
  let known = seats;
  let unanswered = 0;
  const typed = memory.get() ?? stored;
  const messageBox = el("div", { class: "ws-said", role: "status" });
  const boxes = seats.map((_, index) =>
    el("input", { type: "text", inputmode: "decimal", autocomplete: "off", value: typed[index] }),
  );
  const without = button("", () => give(texts(), stayers().length < 2));
  const texts = () => boxes.map(({ value }) => value.trim());
  const stayers = () => seats.filter(({ name }, index) => texts()[index] || !hasLeft(name));
  const tell = (words, kind) => fill(messageBox, words && el("p", { class: kind }, t(words)));

  async function give(given, isVoid = false) {
    const points = Object.fromEntries(seats.map(({ name }, index) => [name, isVoid ? "" : given[index]]));
    const seen = () => Object.fromEntries(seats.map(({ name }, index) => [name, stored[index]]));
    unanswered += 1;
    const { faults } = await send("PUT", "points", () => ({ round, table, points, seen: seen(), is_void: isVoid }));
    unanswered -= 1;
    if (faults) return fill(messageBox, remarks(faults));
    stored = given;
    if (JSON.stringify(texts()) === JSON.stringify(given)) settle();
  }

  /**
   * Show or hide the button that counts the table without the players who have left.
   * Someone who left may still have played, so their seat is not removed automatically.
   */
  function offer() {
    const gone = seats.filter((seat) => !stayers().includes(seat)).map(({ name }) => name);
    const areRestFilled = seats.every(({ name }, index) => texts()[index] || hasLeft(name));
    without.textContent = t("points.without", { names: gone.join(", ") });
    without.hidden = !gone.length || !(areRestFilled || stayers().length < 2);
  }

  function settle() {
    const given = texts();
    if (JSON.stringify(given) === JSON.stringify(stored)) {
      memory.set(null);
      tell(given.some(Boolean) && "points.counted", "ws-counted");
    } else if (given.every(Boolean) || !given.some(Boolean)) give(given);
    else tell(stored.some(Boolean) ? "points.earlier" : "points.partly", "ws-note");
    offer();
  }

  /**
   * Update the boxes with points that were changed elsewhere, but keep what is being typed here.
   */
  function takeSeats(now) {
    const hasChanged = String(now.map(({ points }) => points)) !== String(known.map(({ points }) => points));
    known = now;
    if (hasChanged && !unanswered) {
      stored = now.map(({ points }) => formatNumber(points));
      if (!memory.get()) for (const [index, box] of boxes.entries()) box.value = stored[index];
    }
    offer();
  }

  settle();
  const node = el(
    "fieldset",
    { oninput: () => memory.set(texts()), onchange: settle },
    el("legend", {}, t("points.table", { number: table + 1 })),
    seats.map(({ name }, index) => el("label", {}, el("span", {}, name), boxes[index])),
    messageBox,
    without,
  );
  return { node, table, takeSeats };
}

function standingsTable(entries) {
  if (!entries.length) return el("p", { class: "ws-help" }, t("points.none"));
  const line = (entry) => el("tr", {}, STANDINGS.map((key) => el("td", {}, entry.games || key === "name" ? formatNumber(entry[key]) : "–")));
  const head = el("tr", {}, STANDINGS.map((key) => el("th", { scope: "col" }, t(`points.${key}`))));
  const table = el("table", { class: "ws-table ws-standings" }, el("thead", {}, head), el("tbody", {}, entries.map(line)));
  return [table, el("p", { class: "ws-help" }, t("points.ranking"))];
}
