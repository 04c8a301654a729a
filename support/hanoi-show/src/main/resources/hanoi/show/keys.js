// The keys of the game, and their help, which names only keys that work on this page.

import { $, data, pegs } from "./puzzle.js";
import { choose, game, hint, setGameShown, undo, update } from "./game.js";

function moveCursor(by) {
  const cursor = game.cursor ? ((game.cursor - 1 + by + pegs) % pegs) + 1 : 1;
  update({ cursor, holding: game.holding, words: game.holding ? game.words : "" });
  $("board").focus({ preventScroll: true }); // so that Space is the board's, not a button's
}

/** Returns [key, peg] for each peg whose key, as `keyOf` gives it, is one letter or digit. */
const pegKeysBy = (keyOf) =>
  data.pegNames
    .map((name, i) => [keyOf(name, i), i + 1])
    .filter(([key]) => /^[\p{L}\d]$/u.test(key));

/** Pairs of a key and its peg: letters, numbers, then the pegs' names. A later pair wins. */
const pegKeys = [
  ...pegKeysBy((_, i) => (i + 10).toString(36)),
  ...(data.pegNames.includes("0") ? [] : pegKeysBy((_, i) => `${i + 1}`)),
  ...pegKeysBy((name) => name.toLowerCase()),
];

/** The action of each key, in lower case. U or H may name a peg, so undo and hint have two keys. */
export const gameKeys = new Map([
  ["arrowleft", () => moveCursor(-1)],
  ["arrowright", () => moveCursor(1)],
  [" ", () => (game.cursor ? choose(game.cursor) : moveCursor(1))],
  ["escape", () => (game.holding || game.tone === "failed" ? update({}) : setGameShown(false))],
  ["backspace", undo],
  ["u", undo],
  ["h", hint],
  ["?", hint],
  ...pegKeys.map(([key, peg]) => [key, () => choose(peg)]),
]);

export function showGameKeys() {
  const pegOf = new Map(pegKeys);
  const working = pegKeys.filter(([key, peg]) => pegOf.get(key) === peg);
  const best = new Map(working.map(([key, peg]) => [peg, key.toUpperCase()]));
  for (const [, textContent] of [...best].sort(([one], [other]) => one - other))
    $("peg-keys").append(Object.assign(document.createElement("kbd"), { textContent }), " ");
  $("hint-letter").hidden = pegOf.has("h");
}
