// The replay: steps through the moves of the solution or the answer.

import {
  $,
  data,
  describe,
  enable,
  formatNumber,
  replayMoves,
  goalCaption,
  isGoal,
} from "./puzzle.js";
import { positionAfter, say } from "./puzzle.js";
import { drawBoard, travel } from "./board.js";
import { showCalls } from "./calls.js";
import { showPath } from "./map.js";

const MOVE_MILLIS = 800;
const failure = data.report?.error;

/** An answer's illegal or unreadable move is one more step, at which no disk moves. */
export const lastStep = replayMoves.length + (failure?.move ? 1 : 0);

let step = data.openingMove ?? lastStep;
let timer = null;

export const movesShown = () => replayMoves.slice(0, step);

function whyUnfinished() {
  const position = [...data.start];
  for (const [made, [disk, , to]] of replayMoves.entries()) {
    if (isGoal(position))
      return `The answer leaves the goal again, at move ${formatNumber(made + 1)}.`;
    position[disk - 1] = to;
  }
  return "The answer stops short of the goal.";
}

/** Returns the tone and the words of the caption for the present step. */
function caption(position) {
  if (step > replayMoves.length) {
    const place = `Move ${formatNumber(step)} (line ${formatNumber(failure.line)})`;
    return ["failed", `${place} is ${data.report.verdict}: ${failure.message}`];
  }
  if (failure && !failure.move) return ["failed", failure.message];
  if (step === 0 && !isGoal(position)) return ["", "Start. Press Play, or move a disk yourself."];
  const remarks = [];
  // An answer is read only up to its fault, so the number of its moves is then unknown.
  const total = failure ? "" : ` of ${formatNumber(lastStep)}`;
  if (step > 0)
    remarks.push(["", `Move ${formatNumber(step)}${total}: ${describe(replayMoves[step - 1])}.`]);
  if (step === data.report?.first_wasted_move)
    remarks.push(["wasted", "It is wasted: the goal is no nearer."]);
  if (isGoal(position)) remarks.push(goalCaption(step));
  else if (step === lastStep) remarks.push(["wasted", whyUnfinished()]);
  return [remarks.at(-1)[0], remarks.map(([, words]) => words).join(" ")];
}

export function showStep(target = step) {
  const before = Math.min(step, replayMoves.length);
  step = Math.max(0, Math.min(lastStep, target));
  const made = Math.min(step, replayMoves.length);
  const position = positionAfter(replayMoves, made);
  const [from, to] = step > made ? (data.report.illegalRoute ?? []) : [];
  const moved = replayMoves[step - 1]?.[0];
  drawBoard($("board"), position, { moved, arrow: { kind: "failed", from, to } });
  if (Math.abs(made - before) === 1) {
    const [disk, ...route] = replayMoves[Math.max(made, before) - 1];
    const move = [disk, ...(made > before ? route : route.reverse())];
    travel($("board"), position, move, (0.8 * MOVE_MILLIS) / $("speed").value);
  }
  say(...caption(position));
  showCalls(made, step > made, jump);
  showPath(movesShown());
  $("scrubber").value = step;
  enable(["first", "back"], step > 0);
  enable(["last", "next"], step < lastStep);
  enable(["play", "scrubber", "speed"], lastStep > 0);
}

export function setPlaying(isPlaying) {
  clearTimeout(timer);
  timer = null;
  $("play").textContent = isPlaying ? "Pause" : "Play";
  $("caption").setAttribute("aria-live", isPlaying ? "off" : "polite");
  if (isPlaying) {
    // Beyond about twenty frames a second, a frame covers several moves.
    const millis = MOVE_MILLIS / $("speed").value;
    const movesPerFrame = Math.ceil(50 / millis);
    showStep(step + movesPerFrame);
    if (step < lastStep) timer = setTimeout(setPlaying, movesPerFrame * millis, true);
    else setPlaying(false);
  }
}

export function jump(target) {
  setPlaying(false);
  showStep(target);
}

export const stepBy = (steps) => jump(step + steps);

export function togglePlay() {
  if (timer === null && step === lastStep) showStep(0);
  setPlaying(timer === null);
}

export function changeSpeed(by) {
  const speed = $("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}
