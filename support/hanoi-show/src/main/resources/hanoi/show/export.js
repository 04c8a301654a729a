// Copies the moves of a game to the clipboard, and saves pictures as SVG files.

import { $, counted } from "./puzzle.js";
import { game, update } from "./game.js";

/** Also shows the moves in a text box, since a browser may deny a local page the clipboard. */
export async function copyMoves() {
  const box = $("copied");
  box.hidden = false;
  try {
    await navigator.clipboard.writeText(box.value);
    update({ words: `Copied ${counted(game.moves.length, "move")}.` });
  } catch {
    update({ words: "The browser refused. Copy the moves from the box, and press Esc." });
    box.focus();
    box.select();
  }
}

export function savePicture(svg, name) {
  const picture = svg.cloneNode(true);
  const { width, height } = svg.viewBox.baseVal;
  picture.removeAttribute("id");
  picture.removeAttribute("tabindex");
  picture.setAttribute("width", Math.round(width));
  picture.setAttribute("height", Math.round(height));
  picture.setAttribute("font-family", "sans-serif");
  const text = new XMLSerializer().serializeToString(picture);
  const link = document.createElement("a");
  link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}
