// Turns taps, drags and keys into the game's actions.

import { $, data, pegs, positionAfter, topOf } from "./puzzle.js";
import { dragDisk, pegUnder } from "./board.js";
import { choose, game, hint, pickUp, putDown, setShown, undo, update } from "./game.js";

/** A press that moves less than this many pixels is a tap. */
const DRAG_DISTANCE = 10;

/** Only a whole gesture of one pointer, which begins and ends on the board, can make a move. */
export function listenToPointer() {
  const board = $("board");
  let press = null;
  const isPressedBy = (event) => press?.pointerId === event.pointerId;

  function cancel() {
    if (press?.isDrag) update({});
    press = null;
  }

  board.onpointerdown = (event) => {
    cancel();
    const peg = pegUnder(board, event);
    if (!peg || !event.isPrimary || event.button !== 0) return;
    if (!game.isShown) {
      setShown(true);
      if (game.isBegun) return; // the press was aimed at the replay's position, not at this one
    }
    press = { peg, pointerId: event.pointerId, x: event.x, y: event.y, isDrag: false };
    board.setPointerCapture(event.pointerId);
  };

  board.onpointermove = (event) => {
    if (!isPressedBy(event)) return;
    const disk = topOf(positionAfter(game.moves), press.peg);
    if (disk && !press.isDrag && Math.hypot(event.x - press.x, event.y - press.y) > DRAG_DISTANCE) {
      press.isDrag = true;
      pickUp(press.peg);
    }
    if (press.isDrag) dragDisk(board, disk, event);
  };

  board.onpointerup = (event) => {
    if (!isPressedBy(event)) return;
    const under = pegUnder(board, event);
    if (press.isDrag) putDown(under || press.peg);
    else if (under === press.peg) choose(under);
    press = null;
  };

  board.onpointercancel = cancel;
  addEventListener("keydown", cancel, { capture: true });
}

function moveCursor(by) {
  const cursor = game.cursor ? ((game.cursor - 1 + by + pegs) % pegs) + 1 : 1;
  update({ cursor, holding: game.holding, words: game.holding ? game.words : "" });
  $("board").focus({ preventScroll: true }); // so that Space is the board's, not a button's
}

const onPegs = (keyOf) => data.pegNames.map((name, i) => [keyOf(name, i), () => choose(i + 1)]);

/** By the key in lower case. A later entry wins, so a peg's own name comes before all else. */
export const gameKeys = new Map([
  ...onPegs((_, i) => String.fromCharCode("a".charCodeAt(0) + i)).slice(0, 26),
  ...(data.pegNames.includes("0") ? [] : onPegs((_, i) => `${i + 1}`)),
  ["arrowleft", () => moveCursor(-1)],
  ["arrowright", () => moveCursor(1)],
  [" ", () => (game.cursor ? choose(game.cursor) : moveCursor(1))],
  ["escape", () => (game.holding || game.tone === "failed" ? update({}) : setShown(false))],
  ["backspace", undo],
  ["u", undo],
  ["h", hint],
  ["?", hint],
  ...onPegs((name) => name.toLowerCase()),
]);
