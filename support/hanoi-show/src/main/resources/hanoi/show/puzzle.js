// The data that Player.java wrote into the page, and the rules of the game. The page solves
// nothing: the moves and the hints come from the solvers.
// Whatever came from a user goes into the page through textContent and attributes alone.

export const $ = (id) => document.getElementById(id);
export const data = JSON.parse($("data").textContent);
export const disks = data.start.length;
export const pegs = data.pegNames.length;

/** Writes 1234 as "1,234". A number too long for JavaScript may be given as a string of digits. */
export const formatNumber = (n) => BigInt(n).toLocaleString("en");
export const counted = (n, noun) => `${formatNumber(n)} ${noun}${`${n}` === "1" ? "" : "s"}`;
export const pegName = (peg) => data.pegNames[peg - 1];
export const describe = ([disk, from, to]) =>
  `disk ${disk} from peg ${pegName(from)} to peg ${pegName(to)}`;

/** What the page calls the shortest count, which may be presumed and not proven. */
export const leastLabel = `least ${data.isPresumed ? "known" : "possible"}`;

/** Sets the caption. A tone is a class that colours it: "optimal", "wasted", "failed" or "". */
export function say(tone, words) {
  [$("caption").className, $("caption").textContent] = [tone, words];
}

/**
 * Dims or undims controls. A disabled button would lose the focus, so this sets aria-disabled
 * instead, and main.js ignores clicks on such buttons.
 */
export function enable(ids, isEnabled) {
  for (const id of ids) $(id).setAttribute("aria-disabled", !isEnabled);
}

/** The tone and the words for reaching the goal in that many moves. */
export function goalCaption(count) {
  const reached = `The goal is reached in ${counted(count, "move")}`;
  const extra = data.shortest === null ? -1 : count - Number(data.shortest);
  if (extra > 0)
    return ["wasted", `${reached}, ${formatNumber(extra)} more than the ${leastLabel}.`];
  return ["optimal", extra === 0 ? `${reached}, the ${leastLabel}.` : `${reached}.`];
}

/** The moves of the solution, or the legal moves of the answer, each as [disk, from, to]. */
export const replayMoves = Array.from({ length: data.moves.length / 3 }, (_, i) =>
  data.moves.slice(3 * i, 3 * i + 3),
);

/** A position is the peg of each disk, from the smallest. */
export function positionAfter(moves, count = moves.length) {
  const position = [...data.start];
  for (let i = 0; i < count; i++) position[moves[i][0] - 1] = moves[i][2];
  return position;
}

/** The disks of each peg, bottom first. */
export function stacksOf(position) {
  const stacks = data.pegNames.map(() => []);
  for (let disk = disks; disk > 0; disk--) stacks[position[disk - 1] - 1].push(disk);
  return stacks;
}

/** Whether a position is the goal, or a tower on another peg that the puzzle accepts too. */
export const isGoal = (position) =>
  position.every(
    (peg, i) => peg === (data.towerPegs.includes(position[0]) ? position[0] : data.goal[i]),
  );

/** The top disk of a peg, or 0. */
export const topOf = (position, peg) => position.indexOf(peg) + 1;

export const allows = (from, to) =>
  from !== to && !data.forbidden.includes(pegs * (from - 1) + to - 1);

/** The rules as arrows between the names of pegs. */
export function allowedMoves() {
  const all = data.pegNames.map((_, i) => i + 1);
  const arrow = (from, to) => (allows(to, from) ? "\u2194" : "\u2192");
  return all.flatMap((from) =>
    all
      .filter((to) => allows(from, to) && (from < to || !allows(to, from)))
      .map((to) => [pegName(from), arrow(from, to), pegName(to)].join("\u00a0")),
  );
}

/** Why a move from a peg that has a disk cannot be made, or "" if it can. */
export function whyIllegal(position, from, to) {
  const [disk, below] = [topOf(position, from), topOf(position, to)];
  if (!allows(from, to))
    return `The rules allow no move from peg ${pegName(from)} to peg ${pegName(to)}.`;
  return below && below < disk ? `Disk ${disk} cannot go on the smaller disk ${below}.` : "";
}

/** Returns the first move of a shortest path to the goal, or null at the goal or without hints. */
export function hintAt(position) {
  const at = 2 * position.reduceRight((index, peg) => index * pegs + peg - 1, 0);
  const [from, to] = [at, at + 1].map((i) => data.hints.charCodeAt(i) - "0".charCodeAt(0));
  return from > 0 ? [topOf(position, from), from, to] : null;
}

const distances = new Map();

/** Returns the distance to the goal, by following the hints. */
export function movesNeeded(position) {
  if (!distances.has(`${position}`)) {
    const here = [...position];
    let count = 0;
    for (let move; (move = hintAt(here)); count++) here[move[0] - 1] = move[2];
    distances.set(`${position}`, count);
  }
  return distances.get(`${position}`);
}
