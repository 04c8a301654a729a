// The game played by hand. It lasts while the replay is shown and over a reload. Every action ends
// in `update`, and all that the page shows of the game is drawn from `game` alone.

import { $, counted, data, describe, enable, figure, finish, hintAt, isGoal } from "./puzzle.js";
import { least, movesNeeded, objection, pegName, positionAfter } from "./puzzle.js";
import { say, topOf } from "./puzzle.js";
import { drawBoard, travel } from "./board.js";
import { showWay } from "./map.js";
import { movesShown, setPlaying, showStep } from "./replay.js";

/** What is kept over a reload, once the user has played. */
const kept = {
  isShown: false,
  moves: [], // from the puzzle's start
  taken: 0, // how many moves it took over from the replay
  hasPlayed: false, // whether the user has made a move, or taken one back
  putAside: [], // the games that newer ones replaced; Undo leads back through them
};

/** What lasts until the next action: the peg whose top disk is held, and the caption. */
const passing = { holding: 0, tone: "", words: "", arrow: null };

/** `cursor` is the peg that the arrow keys have chosen. A hint lasts until the position changes. */
export const game = { ...kept, ...passing, cursor: 0, showsHint: false };

/** The same file may be written again for another puzzle or answer. */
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
  Object.assign(game, passing, changes);
  if (changes.moves) game.showsHint = false;
  const stored = JSON.stringify(game.hasPlayed ? game : kept, Object.keys(kept));
  withStorage((storage) => storage.setItem(STORAGE_KEY, stored));
  showPage();
}

/** Draws the game or the replay, whichever has the board. */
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
  showWay(moves);
  const facts = [`${counted(moves.length, "move")} made`];
  if (data.shortest !== null) facts.push(`${least} ${figure(data.shortest)}`);
  if (data.hints && !isGoal(position)) facts.push(`${figure(movesNeeded(position))} to go`);
  $("score").textContent = facts.join(" \u00b7 ");
  $("copied").value = moves
    .map(([disk, from, to]) => `Move disk ${disk} from ${pegName(from)} to ${pegName(to)}\n`)
    .join("");
  enable(["undo"], moves.length > 0 || game.putAside.length > 0);
  enable(["afresh", "copy"], moves.length > 0);
  if (hinted) say("optimal", `${game.words} Hint: move ${describe(hinted)}.`.trim());
  else if (game.words) say(game.tone, game.words);
  else if (isGoal(position)) say(...finish(moves.length));
  else say("", "Tap a peg and then another, or drag a disk.");
}

export function setShown(isShown, words = "") {
  if (isShown && !game.hasPlayed) return playFromHere();
  setPlaying(false);
  update({ isShown, cursor: 0, words });
  if (isShown) $("board").focus({ preventScroll: true });
}

/** Whether the game has replaced another, and stands where it started. */
const isAtReplacement = () => game.putAside.length > 0 && game.moves.length === game.taken;

/** The games that are put aside, with this one unless it has no moves of its own. */
const withThisPutAside = () =>
  isAtReplacement() ? game.putAside : [...game.putAside, { moves: game.moves, taken: game.taken }];

/** Starts a game on the replay's frame. */
export function playFromHere() {
  setPlaying(false);
  const [moves, putAside] = [movesShown(), game.hasPlayed ? withThisPutAside() : []];
  const words = putAside.length > 0 ? "A new game. Undo brings the last one back." : "";
  update({ isShown: true, cursor: 0, moves, taken: moves.length, putAside, words });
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
  const why = objection(position, from, to);
  if (why) return update({ tone: "failed", words: why, arrow: { kind: "failed", from, to } });
  const moves = [...game.moves, move];
  const [tone, ending] = isGoal(positionAfter(moves)) ? finish(moves.length) : ["", ""];
  const words = `Move ${figure(moves.length)}: ${describe(move)}. ${ending}`;
  update({ moves, hasPlayed: true, tone, words });
}

export const choose = (peg) => (game.holding ? putDown(peg) : pickUp(peg));

export function undo() {
  if (isAtReplacement())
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
  update({ moves: [], taken: 0, hasPlayed: true, putAside: withThisPutAside(), words });
}

export function hint() {
  if (!data.hints) return update({ words: data.whyNoHints });
  update({ showsHint: true, holding: game.holding });
}
