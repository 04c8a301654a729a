// Turns taps and drags into the game's actions.

import { $, positionAfter, topOf } from "./puzzle.js";
import { dragDisk, isOnTopDisk, pegUnder } from "./board.js";
import { choose, game, pickUp, putDown, setGameShown, update } from "./game.js";

/** A press that moves fewer pixels than this is a tap. */
const DRAG_DISTANCE = 10;

/** A press that moves up to this many pixels, but stays over its peg, still counts as a tap. */
const SLIP_DISTANCE = 40;

/** Follows one pointer from its press on the board to its release. A second one cancels it. */
export function listenToPointer() {
  const board = $("board");
  let press = null;
  const isPressedBy = (event) => press?.pointerId === event.pointerId;

  function cancel() {
    if (press?.isDrag) update({});
    press = null;
  }

  /** A finger that goes up or down scrolls the page, unless it is on a top disk. */
  function startsDrag(event) {
    const [across, down] = [event.x - press.x, press.mayScroll ? 0 : event.y - press.y];
    const isSecondTap = game.holding && game.holding !== press.peg;
    return Math.hypot(across, down) > (isSecondTap ? SLIP_DISTANCE : DRAG_DISTANCE);
  }

  /**
   * Changes from the replay to the game. Returns false if that brings back an earlier game: the
   * gesture was aimed at the replay's position, so it must make no move.
   */
  function enterGame() {
    if (game.isShown) return true;
    setGameShown(
      true,
      'Here is your game again. To start another, press "Play from here" in the replay.',
    );
    return !game.hasPlayed;
  }

  board.onpointerdown = (event) => {
    cancel();
    const peg = pegUnder(board, event);
    if (!peg || !event.isPrimary || event.button !== 0) return;
    const mayScroll = event.pointerType !== "mouse" && !isOnTopDisk(board, event);
    const wasHeld = game.isShown && game.holding === peg;
    press = {
      peg,
      pointerId: event.pointerId,
      x: event.x,
      y: event.y,
      mayScroll,
      wasHeld,
      isDrag: false,
    };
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
    const target = pegUnder(board, event) || press.peg;
    if (press.isDrag && isTap && target === press.peg && !press.wasHeld) pickUp(target);
    else if (press.isDrag) putDown(target);
    else if (isTap && enterGame()) choose(press.peg);
    press = null;
  };

  // Keeps a finger on a top disk from scrolling the page. The CSS property touch-action cannot do
  // that, because browsers ignore it on the shapes inside an <svg>.
  board.addEventListener(
    "touchstart",
    (event) => press && !press.mayScroll && event.preventDefault(),
    { passive: false },
  );
  board.onpointercancel = cancel;
  addEventListener("keydown", cancel, { capture: true });
}
