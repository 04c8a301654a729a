// Turns taps and drags into the game's actions.

import { $, positionAfter, topOf } from "./puzzle.js";
import { dragDisk, pegUnder } from "./board.js";
import { choose, game, isBegun, pickUp, putDown, setShown, update } from "./game.js";

/** A press that moves fewer pixels than this is a tap. */
const DRAG_DISTANCE = 10;

/** The tap that puts a held disk down may slip this far, since a drag would drop that disk. */
const SLIP_DISTANCE = 40;

/** Only a whole gesture of one pointer, which begins and ends on the board, can make a move. */
export function listenToPointer() {
  const board = $("board");
  let press = null;
  const isPressedBy = (event) => press?.pointerId === event.pointerId;

  function cancel() {
    if (press?.isDrag) update({});
    press = null;
  }

  /** Over the replay, going up or down is a scroll of the page. */
  function startsDrag(event) {
    const [across, down] = [event.x - press.x, game.isShown ? event.y - press.y : 0];
    const isSecondTap = game.holding && game.holding !== press.peg;
    return Math.hypot(across, down) > (isSecondTap ? SLIP_DISTANCE : DRAG_DISTANCE);
  }

  /** False if that shows an earlier game, at whose position the gesture was not aimed. */
  function enterGame() {
    if (game.isShown) return true;
    setShown(true);
    return !isBegun();
  }

  board.onpointerdown = (event) => {
    cancel();
    const peg = pegUnder(board, event);
    if (!peg || !event.isPrimary || event.button !== 0) return;
    press = { peg, pointerId: event.pointerId, x: event.x, y: event.y, isDrag: false };
    board.setPointerCapture(event.pointerId);
  };

  board.onpointermove = (event) => {
    if (!isPressedBy(event)) return;
    if (!press.isDrag && startsDrag(event)) {
      if (enterGame()) pickUp(press.peg);
      press = game.holding ? { ...press, isDrag: true } : null;
    }
    if (press?.isDrag) dragDisk(board, topOf(positionAfter(game.moves), press.peg), event);
  };

  board.onpointerup = (event) => {
    if (!isPressedBy(event)) return;
    const isTap = Math.hypot(event.x - press.x, event.y - press.y) <= SLIP_DISTANCE;
    if (press.isDrag) putDown(pegUnder(board, event) || press.peg);
    else if (isTap && enterGame()) choose(press.peg);
    press = null;
  };

  board.onpointercancel = cancel;
  addEventListener("keydown", cancel, { capture: true });
}
