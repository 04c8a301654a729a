// Takes moves and pictures out of the page.

import { $, counted, pegName } from "./puzzle.js";
import { say } from "./replay.js";

/** The text is shown too, since a browser may keep a local page from the clipboard. */
export async function copyMoves(moves) {
  const box = $("copied");
  box.value = moves
    .map(([disk, from, to]) => `Move disk ${disk} from ${pegName(from)} to ${pegName(to)}\n`)
    .join("");
  box.hidden = false;
  try {
    await navigator.clipboard.writeText(box.value);
    say("", `Copied ${counted(moves.length, "move")}.`);
  } catch {
    box.select();
    say("", "Copy the moves from the box below.");
  }
}

export function savePicture() {
  const picture = $("board").cloneNode(true);
  const { width, height } = $("board").viewBox.baseVal;
  picture.removeAttribute("id");
  picture.setAttribute("width", Math.round(width));
  picture.setAttribute("height", Math.round(height));
  picture.setAttribute("font-family", "sans-serif");
  const text = new XMLSerializer().serializeToString(picture);
  const link = document.createElement("a");
  link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = "hanoi.svg";
  link.click();
}
