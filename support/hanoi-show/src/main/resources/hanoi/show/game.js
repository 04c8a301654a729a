// The game played by hand. It is kept when the user goes back to the replay, or reloads the page.
// Every action ends by calling `update`, which changes `game` and redraws the page from it.

import {
  $,
  counted,
  data,
  describe,
  enable,
  formatNumber,
  goalCaption,
  hintAt,
  isGoal,
} from "./puzzle.js";
import { leastLabel, movesNeeded, whyIllegal, pegName, positionAfter } from "./puzzle.js";
import { say, topOf } from "./puzzle.js";
import { drawBoard, travel } from "./board.js";
import { showPath } from "./map.js";
import { movesShown, setPlaying, showStep } from "./replay.js";

/** The part of the game that survives a reload, with its initial values. */
const savedState = {
  isShown: false,
  moves: [], // all moves since the puzzle's start
  replayedMoves: 0, // how many of those moves were copied from the replay when the game began
  hasPlayed: false, // whether the user has made a move, or taken one back
  putAside: [], // the games that newer ones replaced; Undo leads back through them
};

/** The part that every action resets: the peg whose top disk is held, the caption and the arrow. */
const transientState = { holding: 0, tone: "", words: "", arrow: null };

/** `cursor` is the peg that the arrow keys have chosen. A hint lasts until the position changes. */
export const game = { ...savedState, ...transientState, cursor: 0, showsHint: false };

/**
 * The checksum keeps a stored game from appearing when the file is rewritten for another puzzle.
 */
const STORAGE_KEY = `${location.pathname} ${data.checksum}`;

/** A browser may refuse storage. The game then lasts as long as the page. */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export function restoreGame() {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY)));
  update(stored ?? {});
}

export function update(changes) {
  Object.assign(game, transientState, changes);
  if (changes.moves) game.showsHint = false;
  const stored = JSON.stringify(game.hasPlayed ? game : savedState, Object.keys(savedState));
  withStorage((storage) => storage.setItem(STORAGE_KEY, stored));
  showPage();
}

/** Draws the game if it is shown, and otherwise the replay. */
export function showPage() {
  document.body.classList.toggle("by-hand", game.isShown);
  const toGame = game.hasPlayed ? "Back to my game" : "Play by hand";
  $("from-here").hidden = game.isShown || !game.hasPlayed;
  $("mode").textContent = game.isShown ? "Back to the replay" : toGame;
  if (game.isShown) showGame();
  else showStep();
}

function showGame() {
  const { moves, holding, cursor } = game;
  const position = positionAfter(moves);
  const hinted = game.showsHint && game.tone !== "failed" ? hintAt(position) : null;
  const arrow = hinted ? { kind: "optimal", from: hinted[1], to: hinted[2] } : game.arrow;
  const held = holding && topOf(position, holding);
  drawBoard($("board"), position, { held, arrow, moved: moves.at(-1)?.[0], chosen: cursor });
  showPath(moves);
  const facts = [`${counted(moves.length, "move")} made`];
  if (data.shortest !== null) facts.push(`${leastLabel} ${formatNumber(data.shortest)}`);
  if (data.hints && !isGoal(position)) facts.push(`${formatNumber(movesNeeded(position))} to go`);
  $("score").textContent = facts.join(" \u00b7 ");
  $("copied").value = moves
    .map(([disk, from, to]) => `Move disk ${disk} from ${pegName(from)} to ${pegName(to)}\n`)
    .join("");
  enable(["undo"], moves.length > 0 || game.putAside.length > 0);
  enable(["afresh", "copy"], moves.length > 0);
  if (hinted) say("optimal", `${game.words} Hint: move ${describe(hinted)}.`.trim());
  else if (game.words) say(game.tone, game.words);
  else if (isGoal(position)) say(...goalCaption(moves.length));
  else say("", "Tap a peg and then another, or drag a disk.");
}

export function setGameShown(isShown, words = "") {
  if (isShown && !game.hasPlayed) return playFromHere();
  setPlaying(false);
  update({ isShown, cursor: 0, words });
  if (isShown) $("board").focus({ preventScroll: true });
}

/** Whether this game replaced an earlier game, and has no move of its own left to undo. */
const undoRestoresEarlierGame = () =>
  game.putAside.length > 0 && game.moves.length === game.replayedMoves;

/** Returns the games that are put aside, plus this game if it has moves of its own. */
const putAsideWithThisGame = () =>
  undoRestoresEarlierGame()
    ? game.putAside
    : [...game.putAside, { moves: game.moves, replayedMoves: game.replayedMoves }];

/** Starts a game from the position that the replay shows. */
export function playFromHere() {
  setPlaying(false);
  const [moves, putAside] = [movesShown(), game.hasPlayed ? putAsideWithThisGame() : []];
  const words = putAside.length > 0 ? "A new game. Undo brings the last one back." : "";
  update({ isShown: true, cursor: 0, moves, replayedMoves: moves.length, putAside, words });
  $("board").focus({ preventScroll: true });
}

export function pickUp(peg) {
  const disk = topOf(positionAfter(game.moves), peg);
  if (disk) update({ holding: peg, words: `Where does disk ${disk} go?` });
  else update({ tone: "failed", words: `Peg ${pegName(peg)} is empty.` });
}

export function putDown(to) {
  const [position, from] = [positionAfter(game.moves), game.holding];
  const move = [topOf(position, from), from, to];
  if (from === to) return update({ words: `Disk ${move[0]} stays on peg ${pegName(to)}.` });
  const why = whyIllegal(position, from, to);
  if (why) return update({ tone: "failed", words: why, arrow: { kind: "failed", from, to } });
  const moves = [...game.moves, move];
  const [tone, ending] = isGoal(positionAfter(moves)) ? goalCaption(moves.length) : ["", ""];
  const words = `Move ${formatNumber(moves.length)}: ${describe(move)}. ${ending}`;
  update({ moves, hasPlayed: true, tone, words });
}

/** Picks up the top disk of a peg, or puts the disk that is held down on it. */
export const choose = (peg) => (game.holding ? putDown(peg) : pickUp(peg));

export function undo() {
  if (undoRestoresEarlierGame())
    return update({
      ...game.putAside.at(-1),
      putAside: game.putAside.slice(0, -1),
      words: "Your earlier game is back.",
    });
  if (game.moves.length === 0) return;
  const [disk, from, to] = game.moves.at(-1);
  const words = `Took back ${describe([disk, from, to])}.`;
  update({ moves: game.moves.slice(0, -1), hasPlayed: true, words });
  travel($("board"), positionAfter(game.moves), [disk, to, from], 300);
}

export function startAfresh() {
  const words = "Back at the start. Undo brings your moves back.";
  update({ moves: [], replayedMoves: 0, hasPlayed: true, putAside: putAsideWithThisGame(), words });
}

export function hint() {
  if (!data.hints) return update({ words: data.whyNoHints });
  update({ showsHint: true, holding: game.holding });
}
