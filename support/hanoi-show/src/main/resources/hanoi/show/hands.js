// Turns taps, drags and keys into choices of pegs.

import { $, data, pegs, positionAfter, topOf } from "./puzzle.js";
import { dragDisk, pegUnder } from "./board.js";
import { choose, game, hint, setByHand, showGame, undo } from "./game.js";

/** A press that moves less than this many pixels is a tap. */
const DRAG_DISTANCE = 6;

export function listenToPointer() {
  const board = $("board");
  let press = null; // the event that picked up the held disk, until the pointer is lifted
  board.onpointerdown = (event) => {
    const peg = pegUnder(board, event);
    if (!game.moves || !peg || event.button !== 0) return;
    choose(peg);
    press = game.source ? event : null;
    if (press) board.setPointerCapture(event.pointerId);
  };
  board.onpointermove = (event) => {
    if (press && game.source && Math.hypot(event.x - press.x, event.y - press.y) > DRAG_DISTANCE)
      dragDisk(board, topOf(positionAfter(game.moves), game.source), event);
  };
  board.onpointerup = board.onpointercancel = (event) => {
    const peg = event.type === "pointerup" ? pegUnder(board, event) : 0;
    if (press && game.source) {
      if (peg && peg !== game.source) choose(peg);
      else showGame();
    }
    press = null;
  };
}

function moveCursor(by) {
  game.cursor = game.cursor ? ((game.cursor - 1 + by + pegs) % pegs) + 1 : 1;
  showGame();
}

const gameKeys = {
  ArrowLeft: () => moveCursor(-1),
  ArrowRight: () => moveCursor(1),
  " ": () => (game.cursor ? choose(game.cursor) : moveCursor(1)),
  Escape: () => (game.source ? choose(game.source) : setByHand(false)),
  Backspace: undo,
  u: undo,
  h: hint,
  "?": hint,
};

/** What a key does in a game, if anything. A peg's name comes first, and then its place from 1. */
export function gameAction(key) {
  const named = data.pegNames.findIndex((name) => name.toLowerCase() === key.toLowerCase()) + 1;
  const isNumbered = data.pegNames[0] === "0";
  const peg = named || (!isNumbered && /^[1-9]$/.test(key) && key <= pegs ? Number(key) : 0);
  if (peg) return () => choose(peg);
  return Object.hasOwn(gameKeys, key) ? gameKeys[key] : undefined;
}
