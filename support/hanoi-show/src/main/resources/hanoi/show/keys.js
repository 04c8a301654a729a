// The keys of the game, and their help, which names only keys that work on this page.

import { $, data, pegs } from "./puzzle.js";
import { choose, game, hint, setShown, undo, update } from "./game.js";

function moveCursor(by) {
  const cursor = game.cursor ? ((game.cursor - 1 + by + pegs) % pegs) + 1 : 1;
  update({ cursor, holding: game.holding, words: game.holding ? game.words : "" });
  $("board").focus({ preventScroll: true }); // so that Space is the board's, not a button's
}

const onPegs = (keyOf) =>
  data.pegNames
    .map((name, i) => [keyOf(name, i), i + 1])
    .filter(([key]) => /^[\p{L}\d]$/u.test(key));

/** The peg of each key. A later entry wins, so a peg's own name comes before all else. */
const pegKeys = [
  ...onPegs((_, i) => (i + 10).toString(36)),
  ...(data.pegNames.includes("0") ? [] : onPegs((_, i) => `${i + 1}`)),
  ...onPegs((name) => name.toLowerCase()),
];

/** By the key in lower case. A peg may take U or H, so undo and hint each have another. */
export const gameKeys = new Map([
  ["arrowleft", () => moveCursor(-1)],
  ["arrowright", () => moveCursor(1)],
  [" ", () => (game.cursor ? choose(game.cursor) : moveCursor(1))],
  ["escape", () => (game.holding || game.tone === "failed" ? update({}) : setShown(false))],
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
