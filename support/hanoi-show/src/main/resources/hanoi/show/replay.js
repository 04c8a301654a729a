// Steps through the page's own moves.

import { $, data, describe, figure, filmed, isGoal, positionAfter } from "./puzzle.js";
import { drawBoard, travel } from "./board.js";

const MOVE_MILLIS = 800;
const failure = data.report?.error;

/** A failed move is one more step, at which nothing moves. */
export const lastStep = filmed.length + (failure?.move ? 1 : 0);

let step = data.first === filmed.length && data.report ? lastStep : data.first;
let timer = null;

export const movesShown = () => filmed.slice(0, step);

export function say(tone, words) {
  [$("caption").className, $("caption").textContent] = [tone, words];
}

function caption(position) {
  if (step > filmed.length) {
    const place = `Move ${figure(step)} (line ${figure(failure.line)})`;
    return ["failed", `${place} is ${data.report.verdict}: ${failure.message}`];
  }
  if (failure && !failure.move) return ["failed", failure.message];
  const words =
    step === 0
      ? "Start"
      : `Move ${figure(step)} of ${figure(lastStep)}: ${describe(filmed[step - 1])}`;
  if (step === lastStep && data.report?.verdict === "unfinished")
    return ["wasted", `${words}. The answer stops here, short of the goal.`];
  if (isGoal(position)) return ["optimal", `${words}. The goal is reached.`];
  const isWasted = step === data.report?.first_wasted_move;
  return isWasted ? ["wasted", `${words}. It does not bring the goal nearer.`] : ["", words];
}

export function showStep(target = step) {
  const before = Math.min(step, filmed.length);
  step = Math.max(0, Math.min(lastStep, target));
  const made = Math.min(step, filmed.length);
  const position = positionAfter(filmed, made);
  const [from, to] = step > made ? (data.report.illegalRoute ?? []) : [];
  const moved = filmed[step - 1]?.[0];
  drawBoard($("board"), position, { moved, arrow: { kind: "failed", from, to } });
  if (Math.abs(made - before) === 1) {
    const [disk, ...route] = filmed[Math.max(made, before) - 1];
    const move = [disk, ...(made > before ? route : route.reverse())];
    travel($("board"), position, move, (0.8 * MOVE_MILLIS) / $("speed").value);
  }
  say(...caption(position));
  $("scrubber").value = step;
  $("first").disabled = $("back").disabled = step === 0;
  $("last").disabled = $("next").disabled = step === lastStep;
  $("play").disabled = $("scrubber").disabled = $("speed").disabled = lastStep === 0;
}

export function setPlaying(isPlaying) {
  clearTimeout(timer);
  timer = null;
  $("play").textContent = isPlaying ? "Pause" : "Play";
  $("caption").setAttribute("aria-live", isPlaying ? "off" : "polite");
  if (isPlaying) {
    // Beyond about twenty frames a second, a frame covers several moves.
    const millis = MOVE_MILLIS / $("speed").value;
    const stride = Math.ceil(50 / millis);
    showStep(step + stride);
    if (step < lastStep) timer = setTimeout(setPlaying, stride * millis, true);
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
