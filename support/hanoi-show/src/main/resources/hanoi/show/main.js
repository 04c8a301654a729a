// Fills in the page, and connects its controls.

import {
  $,
  allowedMoves,
  counted,
  data,
  disks,
  formatNumber,
  replayMoves,
  pegName,
  pegs,
} from "./puzzle.js";
import { drawBoard, reserveHeight } from "./board.js";
import { changeSpeed, jump, lastStep, stepBy, togglePlay } from "./replay.js";
import { game, hint, restoreGame, setGameShown, showPage, startAfresh, undo } from "./game.js";
import { playFromHere } from "./game.js";
import { listenToPointer } from "./pointer.js";
import { gameKeys, showGameKeys } from "./keys.js";
import { drawMap, hasMap } from "./map.js";
import { copyMoves, savePicture } from "./export.js";

function append(parent, tag, properties) {
  return Object.assign($(parent).appendChild(document.createElement(tag)), properties);
}

/** Adds a mark above the slider, and a button, that both jump to a bad move of the answer. */
function addFinding(kind, name, move) {
  const title = `${name}: ${formatNumber(move)}`;
  const onclick = () => jump(move);
  const mark = append("track", "span", { className: `mark ${kind}`, title, onclick });
  mark.style.setProperty("--at", move / lastStep);
  append("findings", "button", { className: kind, textContent: title, onclick });
}

function showReport(report) {
  const { verdict, first_wasted_move: wasted, error, stillNeeded } = report;
  Object.assign($("verdict"), { hidden: false, className: verdict, textContent: verdict });
  if (wasted) addFinding("wasted", "First wasted move", wasted);
  if (error?.move)
    addFinding("failed", verdict === "illegal" ? "Illegal move" : "Unreadable move", error.move);
  const needed = stillNeeded > 0 ? [`moves still needed: ${formatNumber(stillNeeded)}`] : [];
  for (const textContent of [`${verdict}: ${report.explanation}`, ...needed, ...report.notes])
    append("notes", "li", { textContent });
}

/** Fills in the header. A goal that is one tower is named there, and any other goal is drawn. */
function showPuzzle() {
  const facts = [
    counted(disks, "disk"),
    counted(replayMoves.length, data.report ? "legal move" : "move"),
  ];
  if (data.report && data.shortest !== null) facts.push(`shortest ${formatNumber(data.shortest)}`);
  const isTower = new Set(data.goal).size === 1;
  const anyPeg = data.towerPegs.length === pegs ? "any peg" : "any other peg";
  if (isTower)
    facts.push(`goal: ${data.towerPegs.length > 1 ? anyPeg : `peg ${pegName(data.goal[0])}`}`);
  $("summary").textContent = facts.join(" \u00b7 ");
  $("goal-box").hidden = isTower || disks === 0;
  $("stage").style.setProperty("--size", Math.max(disks, pegs));
  $("stage").classList.toggle("crowded", disks > 8 || pegs > 6);
  $("rules").hidden = data.forbidden.length === 0;
  $("rules").textContent = `A disk may only go ${allowedMoves().join(", ")}.`;
}

function showCallsAndMap() {
  $("calls-view").hidden = replayMoves.length === 0;
  $("map-view").hidden = !hasMap;
  if (hasMap) drawMap();
}

/** The action of each key during the replay, by the key's name in lower case. */
const replayKeys = new Map([
  [" ", togglePlay],
  ["arrowleft", () => stepBy(-1)],
  ["arrowright", () => stepBy(1)],
  ["home", () => jump(0)],
  ["end", () => jump(lastStep)],
  ["+", () => changeSpeed(1)],
  ["=", () => changeSpeed(1)],
  ["-", () => changeSpeed(-1)],
  ["p", () => setGameShown(true)],
]);

/** Space presses a control that was reached with Tab. After a click, Space keeps its usual job. */
let isFocusFromTab = true;

function onKey(event) {
  const { key, target } = event;
  if (key === "Tab") isFocusFromTab = true;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (target === $("copied")) {
    if (key === "Escape") $("board").focus();
    return;
  }
  if (key === " " && target.matches("button, select")) {
    if (isFocusFromTab) return;
    target.blur(); // or the browser may press the control when the key comes up
  }
  const action = (game.isShown ? gameKeys : replayKeys).get(key.toLowerCase());
  if (!action) return;
  event.preventDefault();
  action();
}

/** Sizes and draws the goal, and sizes the board, for the present width of the window. */
function fitToWindow() {
  [$("board"), $("goal")].forEach(reserveHeight);
  drawBoard($("goal"), data.goal);
  $("calls").style.minHeight = "";
}

function ignoreIfDimmed(event) {
  if (event.target.closest('button[aria-disabled="true"]')) event.stopPropagation();
}

$("first").onclick = () => jump(0);
$("back").onclick = () => stepBy(-1);
$("play").onclick = togglePlay;
$("next").onclick = () => stepBy(1);
$("last").onclick = () => jump(lastStep);
$("scrubber").max = lastStep;
$("scrubber").oninput = (event) => jump(Number(event.target.value));
$("mode").onclick = () => setGameShown(!game.isShown);
$("from-here").onclick = playFromHere;
$("undo").onclick = undo;
$("hint").onclick = hint;
$("afresh").onclick = startAfresh;
$("copy").onclick = copyMoves;
$("save").onclick = () => savePicture($("board"), "hanoi.svg");
$("save-map").onclick = () => savePicture($("map"), "hanoi-map.svg");
addEventListener("click", ignoreIfDimmed, { capture: true });
addEventListener("keydown", onKey);
addEventListener("pointerdown", () => (isFocusFromTab = false), { capture: true });
listenToPointer();

showPuzzle();
showCallsAndMap();
showGameKeys();
if (data.report) showReport(data.report);
fitToWindow();
restoreGame();
addEventListener("resize", () => {
  fitToWindow();
  showPage();
});
