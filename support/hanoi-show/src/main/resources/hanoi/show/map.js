// The map: each position on three pegs is a point of the Sierpinski triangle. As on the board,
// colours are attributes, so that a saved map needs no style sheet.

import { $, allows, data, disks, replayMoves, hintAt, isGoal, movesNeeded } from "./puzzle.js";
import { pegName, pegs, positionAfter, topOf } from "./puzzle.js";
import { label, shape, shorten } from "./board.js";

/** With more than 729 positions, the points would run together. */
export const hasMap = pegs === 3 && disks >= 1 && disks <= 6;

const CORNERS = { 1: [24, 304], 2: [180, 34], 3: [336, 304] };
const COLOURS = {
  link: "#b9ab97",
  words: "#626873",
  shortest: "#8fd6ac",
  taken: "#2563c9",
  detour: "#d9480f",
  start: "#23262d",
  end: "#1c7a45",
};

/** The length of one move on the map, and a line width that does not hide neighbouring lines. */
const moveLength = 312 / (2 ** disks - 1);
const thickness = Math.max(1.6, Math.min(4, moveLength / 4));

/**
 * Returns the point of a position. The peg of the largest disk chooses one of three smaller
 * triangles, the next disk chooses a triangle within that, and so on. At each level the other two
 * pegs swap corners, because a disk can move to one of them only when all smaller disks are on the
 * other.
 */
function pointOf(position) {
  let corners = CORNERS;
  const point = [0, 0];
  for (let disk = disks; disk > 0; disk--) {
    const peg = position[disk - 1];
    const [one, other] = [1, 2, 3].filter((each) => each !== peg);
    corners[peg].forEach((at, i) => (point[i] += (at * 2 ** (disk - 1)) / (2 ** disks - 1)));
    corners = { [peg]: corners[peg], [one]: corners[other], [other]: corners[one] };
  }
  return point.map((at) => Math.round(at * 10) / 10);
}

const moved = (position, [disk, , to]) => position.map((peg, i) => (i === disk - 1 ? to : peg));
const segment = (position, move) => `M${pointOf(position)}L${pointOf(moved(position, move))}`;

const allPositions = () =>
  Array.from({ length: 3 ** disks }, (_, index) =>
    data.start.map((_, i) => 1 + (Math.floor(index / 3 ** i) % 3)),
  );

function legalMoves(position) {
  const top = (peg) => topOf(position, peg) || Infinity;
  return [1, 2, 3].flatMap((from) =>
    [1, 2, 3]
      .filter((to) => allows(from, to) && top(from) < top(to))
      .map((to) => [top(from), from, to]),
  );
}

/** Returns a shortest solution. If the replay is one, it is preferred to others of equal length. */
function shortestMoves() {
  if (isGoal(positionAfter(replayMoves)) && replayMoves.length === movesNeeded(data.start))
    return replayMoves;
  const moves = [];
  for (let here = data.start; hintAt(here); here = moved(here, moves.at(-1)))
    moves.push(hintAt(here));
  return moves;
}

/**
 * Returns the SVG paths of some moves: `detour` for those that bring the goal no nearer, and
 * `taken` for the others. A repeated move is drawn once.
 */
function pathsOf(moves) {
  const lines = { taken: "", detour: "" };
  const seen = new Set();
  let here = data.start;
  for (const move of moves) {
    const [next, key] = [moved(here, move), `${here} ${move}`];
    if (!seen.has(key)) {
      const isDetour = data.hints && movesNeeded(next) >= movesNeeded(here);
      lines[isDetour ? "detour" : "taken"] += segment(here, move);
    }
    seen.add(key);
    here = next;
  }
  return lines;
}

function drawPath(parent, kind, width, d) {
  const pen = { stroke: COLOURS[kind], "stroke-width": width, "stroke-linecap": "round" };
  return shape(parent, "path", { class: kind, fill: "none", ...pen, d });
}

function drawRing(parent, kind, [cx, cy], r) {
  const pen = { stroke: COLOURS[kind], "stroke-width": 2 };
  shape(parent, "circle", { class: kind, fill: "none", ...pen, cx, cy, r });
}

const drawDot = (parent, [cx, cy], r) =>
  shape(parent, "circle", { class: "here", fill: COLOURS.taken, cx, cy, r });

function drawLegend(svg) {
  const words = (x, y, text, anchor = "start") =>
    label(svg, { x, y, "font-size": 12, fill: COLOURS.words, "text-anchor": anchor }, text);
  const tower = (peg) => `all on ${pegName(peg)}`;
  shorten(words(8, 326, tower(1)), 164);
  shorten(words(180, 13, tower(2), "middle"), 344);
  shorten(words(352, 326, tower(3), "end"), 164);
  drawRing(svg, "start", [20, 46], 5);
  drawRing(svg, "end", [20, 66], 5);
  drawDot(svg, [20, 86], 5);
  ["start", "goal", "now"].forEach((text, i) => words(32, 46 + 20 * i, text));
  const paths = { taken: "taken", ...(data.hints && { shortest: "shortest", detour: "detour" }) };
  Object.entries(paths).forEach(([kind, text], i) => {
    drawPath(svg, kind, kind === "shortest" ? 9 : 4, `M272 ${46 + 20 * i}h16`);
    words(298, 46 + 20 * i, text);
  });
}

/** Draws what never changes. */
export function drawMap() {
  const [svg, positions] = [$("map"), allPositions()];
  const { taken: shortest } = pathsOf(data.hints ? shortestMoves() : []);
  const links = positions.flatMap((here) => legalMoves(here).map((move) => segment(here, move)));
  const points = positions.map((here) => `M${pointOf(here)}h0`);
  drawLegend(svg);
  drawPath(svg, "shortest", 3 * thickness, shortest).id = "shortest";
  drawPath(svg, "link", thickness / 3, links.join("")).id = "links";
  drawPath(svg, "link", 1.5 * thickness, points.join("")).id = "points";
  drawRing(svg, "start", pointOf(data.start), 7);
  for (const goal of positions.filter(isGoal)) drawRing(svg, "end", pointOf(goal), 10);
  shape(svg, "g", { id: "way" });
}

/** Draws the path of the moves made so far, and the present position. */
export function showPath(moves) {
  if (!hasMap) return;
  const { taken, detour } = pathsOf(moves);
  $("way").replaceChildren();
  drawPath($("way"), "taken", thickness, taken);
  // With six disks a short detour is no larger than the dot, so it gets a halo.
  drawPath($("way"), "detour", 18, detour).setAttribute("stroke-opacity", 0.3);
  drawPath($("way"), "detour", 1.5 * thickness, detour);
  drawDot($("way"), pointOf(positionAfter(moves)), Math.max(3.5, 1.4 * thickness));
}
