// Draws a position into an <svg>, at the size that the page gives it. Colours are attributes, so that
// a saved picture needs no style sheet. The page's style sheet overrides them for its dark theme.

import { disks, pegs, pegName, stacksOf } from "./puzzle.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// Sizes are in pixels. A column is the width that one peg gets.
const ROOMY_COLUMN = 52;
const TIGHT_COLUMN = 34;
const MIN_NUMBERED_THICKNESS = 10; // a thinner disk has no room for its number
const MAX_NUMBERED_DISKS = 36; // a taller tower with numbers would not fit a phone
const FINGER_SIZE = 44;
const INK = "#23262d";

/** Adds an SVG element to `parent`, and returns it. */
export function shape(parent, tag, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

export const label = (parent, attributes, text) =>
  shape(parent, "text", { "text-anchor": "middle", dy: "0.35em", ...attributes }, text);

/** Cuts the middle out of a label until it is at most `width` wide. */
export function shorten(text, width) {
  const letters = [...text.textContent];
  for (let keep = letters.length >> 1; keep > 0 && text.getComputedTextLength() > width; keep--)
    text.textContent = [...letters.slice(0, keep), "\u2026", ...letters.slice(-keep)].join("");
}

/** The height of a row of pegs in which every disk of a full tower shows its number. */
const NUMBERED_ROW_HEIGHT = 44 + 14 * disks;

const rowsNeeded = (width, column) => Math.ceil(pegs / Math.max(3, Math.floor(width / column)));

/** Tells the style sheet how high the picture must be to number its disks. */
export function reserveHeight(svg) {
  const rows = rowsNeeded(svg.getBoundingClientRect().width, TIGHT_COLUMN);
  const needed = disks <= MAX_NUMBERED_DISKS ? rows * NUMBERED_ROW_HEIGHT : 0;
  svg.parentNode.style.setProperty("--needed", `${needed}px`);
}

/**
 * Returns the number of rows of pegs. Roomy columns need more rows, and so thinner disks. If the
 * disks would then lose their numbers, the columns are made tighter instead.
 */
function rowsToDraw(width, height) {
  const wanted = Math.max(
    rowsNeeded(width, TIGHT_COLUMN),
    Math.floor(height / NUMBERED_ROW_HEIGHT),
  );
  return Math.max(1, Math.min(wanted, rowsNeeded(width, ROOMY_COLUMN), Math.floor(height / 58)));
}

/**
 * Works out the sizes and places of pegs and disks. Many pegs stand in several rows. The disks on a
 * peg get thinner if they would not fit on its pole.
 */
function layoutOf(svg) {
  const { width, height } = svg.getBoundingClientRect();
  const perRow = Math.ceil(pegs / rowsToDraw(width, height));
  const column = (width - 12) / perRow;
  const rowHeight = height / Math.ceil(pegs / perRow);
  const thickest = Math.min(
    44,
    column / 3,
    rowHeight / 4.5,
    (rowHeight - 28) / Math.min(disks + 2, 6),
  );
  const pole = Math.min(rowHeight - 28 - 1.3 * thickest, thickest * (disks + 0.7));
  const margin = (rowHeight - 28 - 1.3 * thickest - pole) / 2;
  const x = (peg) => 6 + column * (((peg - 1) % perRow) + 0.5);
  const floor = (peg) => rowHeight * Math.ceil(peg / perRow) - 26 - margin;
  const thickness = (count) => Math.min(thickest, pole / (count + 0.5));
  return {
    ...{ width, height, column, pole, thickest, x, floor, thickness },
    resting: (peg, level, count) => [x(peg), floor(peg) - thickness(count) * (level + 0.5)],
    lifted: (peg) => [x(peg), floor(peg) - pole - thickest * 0.6],
    pegAt: (left, top) =>
      Math.floor(top / rowHeight) * perRow +
      Math.max(1, Math.min(perRow, Math.ceil((left - 6) / column))),
  };
}

function drawPeg(svg, layout, peg, isChosen) {
  const { column, pole } = layout;
  const [x, y] = [layout.x(peg), layout.floor(peg)];
  const group = shape(svg, "g", { class: isChosen ? "peg chosen" : "peg" });
  const wood = { fill: "#b9ab97", rx: 3 };
  shape(group, "rect", { ...wood, x: x - 3, y: y - pole, width: 6, height: pole + 4 });
  shape(group, "rect", { ...wood, x: x - column * 0.47, y, width: column * 0.94, height: 6 });
  const name = column > 100 ? `Peg ${pegName(peg)}` : pegName(peg);
  const size = Math.max(10, Math.min(14, (1.6 * column) / name.length));
  shorten(label(group, { x, y: y + 16, "font-size": size, fill: "#626873" }, name), column - 4);
}

/** The marked disk is outlined, and is numbered however thin it is. */
function drawDisk(svg, layout, disk, [x, y], thick, isMarked) {
  const width = layout.column * (0.3 + (0.62 * disk) / disks);
  const kind = isMarked ? "disk marked" : "disk";
  const place = { class: kind, "data-disk": disk, transform: `translate(${x} ${y})` };
  const group = shape(svg, "g", place);
  const fill = `hsl(${Math.round(5 + (280 * (disk - 1)) / Math.max(3, disks - 1))}, 78%, 68%)`;
  const paint = { fill, stroke: isMarked ? INK : "none", "stroke-width": 1.5 };
  const height = thick > 4 ? thick - 1 : thick;
  shape(group, "rect", { ...paint, x: -width / 2, y: -height / 2, width, height, rx: thick / 2.6 });
  if (isMarked && thick < MIN_NUMBERED_THICKNESS) shape(group, "circle", { ...paint, r: 9 });
  if (isMarked || thick >= MIN_NUMBERED_THICKNESS) {
    const size = Math.max(MIN_NUMBERED_THICKNESS, Math.min(17, thick * 0.8));
    label(group, { "font-size": size, "font-weight": 600, fill: INK }, disk);
  }
}

/** An arrow from the tip of one pole to the tip of another. A failed one is crossed out. */
function drawArrow(svg, layout, { kind, from, to }) {
  const [[x1, y1], [x2, y2]] = [from, to].map((peg) => [
    layout.x(peg),
    layout.floor(peg) - layout.pole - 3,
  ]);
  const top = Math.min(y1, y2) - layout.thickest * 0.9;
  const stroke = kind === "failed" ? "#c22b2b" : "#1c7a45";
  const line = { fill: "none", stroke, "stroke-width": 3, "stroke-linecap": "round" };
  const group = shape(svg, "g", { class: `arrow ${kind}`, ...line });
  shape(group, "path", { d: `M${x1} ${y1}V${top}H${x2}V${y2}`, "stroke-dasharray": "2 7" });
  shape(group, "path", { d: `M${x2 - 7} ${y2 - 8}l7 8 7-8` });
  if (kind === "failed")
    shape(group, "path", { d: `M${(x1 + x2) / 2 - 7} ${top - 7}l14 14m0-14l-14 14` });
}

/**
 * Draws a position. `marks` may name the disk that has just `moved`, the disk that is `held` above
 * its peg, the peg that the keys have `chosen`, and an `arrow` between two pegs.
 */
export function drawBoard(svg, position, marks = {}) {
  const stacks = stacksOf(position);
  const words = stacks.map((stack, i) => `Peg ${pegName(i + 1)}: ${stack.join(", ") || "empty"}`);
  svg.setAttribute("aria-label", words.join(". "));
  svg.replaceChildren();
  const layout = layoutOf(svg);
  if (layout.height === 0) return;
  svg.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
  stacks.forEach((_, i) => drawPeg(svg, layout, i + 1, i + 1 === marks.chosen));
  // The arrow lies under the disks, or it would cross out the number of a disk that is held.
  const exists = (peg) => peg >= 1 && peg <= pegs;
  if (exists(marks.arrow?.from) && exists(marks.arrow.to)) drawArrow(svg, layout, marks.arrow);
  stacks.forEach((stack, i) =>
    stack.forEach((disk, level) => {
      const isHeld = disk === marks.held;
      const place = isHeld ? layout.lifted(i + 1) : layout.resting(i + 1, level, stack.length);
      const thick = layout.thickness(isHeld ? 1 : stack.length);
      drawDisk(svg, layout, disk, place, thick, disk === (marks.held || marks.moved));
      svg.lastChild.classList.toggle("top", level === stack.length - 1);
    }),
  );
}

const diskIn = (svg, disk) => svg.querySelector(`[data-disk="${disk}"]`);

/** Animates a move. The disk must already be drawn on its new peg. */
export function travel(svg, position, [disk, from, to], duration) {
  if (reducedMotion.matches) return;
  const layout = layoutOf(svg);
  const [left, stacked] = [from, to].map((peg) => stacksOf(position)[peg - 1].length);
  const path = [
    layout.resting(from, left, left + 1),
    layout.lifted(from),
    layout.lifted(to),
    layout.resting(to, stacked - 1, stacked),
  ].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  diskIn(svg, disk).animate(path, { duration, easing: "ease-in-out" });
}

function pointIn(svg, event) {
  const box = svg.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

/** The peg under the pointer, or 0. A pointer above the board is over a peg of the first row. */
export function pegUnder(svg, event) {
  const [layout, [left, top]] = [layoutOf(svg), pointIn(svg, event)];
  const peg = layout.pegAt(left, Math.max(0, top));
  return left >= 0 && left < layout.width && top < layout.height && peg <= pegs ? peg : 0;
}

/** Whether the pointer is on the top disk of a peg. A small disk is taken to be finger-sized. */
export function isOnTopDisk(svg, { clientX, clientY }) {
  return [...svg.querySelectorAll(".top")].some((disk) => {
    const { x, y, width, height } = disk.getBoundingClientRect();
    const reaches = (offset, size) =>
      Math.abs(offset - size / 2) <= Math.max(size, FINGER_SIZE) / 2;
    return reaches(clientX - x, width) && reaches(clientY - y, height);
  });
}

export function dragDisk(svg, disk, event) {
  const group = svg.appendChild(diskIn(svg, disk)); // last, and so in front
  group.setAttribute("transform", `translate(${pointIn(svg, event).join(" ")})`);
}
