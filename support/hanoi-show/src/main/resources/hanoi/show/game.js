// Playing by hand. The moves that the replay had shown count as made, so all are from the start.

import { $, counted, data, describe, figure, hintAt, isGoal, movesNeeded } from "./puzzle.js";
import { objection, pegName, positionAfter, topOf } from "./puzzle.js";
import { drawBoard, travel } from "./board.js";
import { movesShown, say, setPlaying, showStep } from "./replay.js";

/** `moves` is null while the replay has the board. `source` is the peg whose top disk is held. */
export const game = { moves: null, source: 0, cursor: 0 };

export function showGame(marks = {}) {
  const position = positionAfter(game.moves);
  const held = game.source && topOf(position, game.source);
  const moved = game.moves.at(-1)?.[0];
  drawBoard($("board"), position, { held, moved, chosen: game.cursor, ...marks });
  const facts = [`${counted(game.moves.length, "move")} made`];
  if (data.shortest !== null)
    facts.push(`least ${data.isPresumed ? "known" : "possible"} ${figure(data.shortest)}`);
  if (data.hints && !isGoal(position)) facts.push(`${figure(movesNeeded(position))} to go`);
  $("score").textContent = facts.join(" \u00b7 ");
  $("undo").disabled = $("copy").disabled = game.moves.length === 0;
  $("hint").disabled = !hintAt(position);
}

export function setByHand(isByHand) {
  setPlaying(false);
  Object.assign(game, { moves: isByHand ? movesShown() : null, source: 0, cursor: 0 });
  document.body.classList.toggle("by-hand", isByHand);
  $("mode").textContent = isByHand ? "Back to the replay" : "Play by hand";
  $("copied").hidden = true;
  if (!isByHand) return showStep();
  showGame();
  say("", "Tap a peg and then another, or drag a disk.");
}

/** Picks up the top disk of a peg, or puts the held disk down there. */
export function choose(peg) {
  const position = positionAfter(game.moves);
  const from = game.source;
  game.source = 0;
  if (!from) return pickUp(position, peg);
  const move = [topOf(position, from), from, peg];
  const why = from === peg ? "" : objection(position, from, peg);
  if (from === peg || why) {
    showGame(why ? { arrow: { kind: "failed", from, to: peg } } : {});
    return say(why ? "failed" : "", why || `Disk ${move[0]} stays on peg ${pegName(peg)}.`);
  }
  game.moves.push(move);
  showGame();
  const words = `Move ${figure(game.moves.length)}: ${describe(move)}`;
  if (isGoal(positionAfter(game.moves))) say("optimal", `${words}. The goal is reached.`);
  else say("", words);
}

function pickUp(position, peg) {
  const disk = topOf(position, peg);
  game.source = disk ? peg : 0;
  showGame();
  if (disk) say("", `Where does disk ${disk} go?`);
  else say("failed", `Peg ${pegName(peg)} is empty.`);
}

export function undo() {
  game.source = 0;
  if (game.moves.length === 0) return showGame();
  const [disk, from, to] = game.moves.pop();
  showGame();
  travel($("board"), positionAfter(game.moves), [disk, to, from], 300);
  say("", `Took back ${describe([disk, from, to])}.`);
}

export function hint() {
  const move = hintAt(positionAfter(game.moves));
  if (!move) return;
  game.source = 0;
  showGame({ moved: move[0], arrow: { kind: "optimal", from: move[1], to: move[2] } });
  say("optimal", `Hint: move ${describe(move)}.`);
}
