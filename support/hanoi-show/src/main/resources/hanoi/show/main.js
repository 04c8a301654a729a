// Fills in the page, and connects its controls.

import { $, counted, data, disks, figure, filmed, pegName, pegs } from "./puzzle.js";
import { drawBoard } from "./board.js";
import { changeSpeed, jump, lastStep, showStep, stepBy, togglePlay } from "./replay.js";
import { game, hint, setByHand, showGame, undo } from "./game.js";
import { gameAction, listenToPointer } from "./hands.js";
import { copyMoves, savePicture } from "./export.js";

function append(parent, tag, properties) {
  return Object.assign($(parent).appendChild(document.createElement(tag)), properties);
}

function addFinding(kind, name, move) {
  const title = `${name}: ${figure(move)}`;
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
  const needed = stillNeeded > 0 ? [`moves still needed: ${figure(stillNeeded)}`] : [];
  for (const textContent of [`${verdict}: ${report.explanation}`, ...needed, ...report.notes])
    append("notes", "li", { textContent });
}

function showPuzzle() {
  const facts = [
    counted(disks, "disk"),
    counted(filmed.length, data.report ? "legal move" : "move"),
  ];
  if (data.report && data.shortest !== null) facts.push(`shortest ${figure(data.shortest)}`);
  if (data.rules) facts.push(`rules: ${data.rules}`);
  $("summary").textContent = facts.join(" \u00b7 ");
  const isTower = disks > 0 && new Set(data.goal).size === 1;
  const place = data.takesAnyTower ? "any peg" : `peg ${pegName(data.goal[0])}`;
  $("goal-words").textContent = isTower ? `Goal: a tower on ${place}` : "Goal";
  $("goal-box").open = !isTower;
  $("goal").classList.toggle("large", disks > 8 || pegs > 6);
  $("hint").title = data.hints ? "Hint (H)" : "This puzzle is too large for hints";
}

const replayKeys = {
  " ": togglePlay,
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  Home: () => jump(0),
  End: () => jump(lastStep),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  p: () => setByHand(true),
};

/** Space is always the page's, whichever control was clicked last. Enter works the controls. */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target === $("copied")) return;
  const ofReplay = Object.hasOwn(replayKeys, event.key) && replayKeys[event.key];
  const action = game.moves ? gameAction(event.key) : ofReplay;
  if (action) event.preventDefault(); // on keyup too, which is when Firefox clicks a button
  if (action && event.type === "keydown") action();
}

function redraw() {
  drawBoard($("goal"), data.goal);
  if (game.moves) showGame();
  else showStep();
}

$("first").onclick = replayKeys.Home;
$("back").onclick = replayKeys.ArrowLeft;
$("play").onclick = togglePlay;
$("next").onclick = replayKeys.ArrowRight;
$("last").onclick = replayKeys.End;
$("scrubber").max = lastStep;
$("scrubber").oninput = (event) => jump(Number(event.target.value));
$("mode").onclick = () => setByHand(!game.moves);
$("undo").onclick = undo;
$("hint").onclick = hint;
$("copy").onclick = () => copyMoves(game.moves);
$("save").onclick = savePicture;
$("goal-box").ontoggle = () => drawBoard($("goal"), data.goal);
addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
addEventListener("resize", redraw);
listenToPointer();

showPuzzle();
if (data.report) showReport(data.report);
redraw();
