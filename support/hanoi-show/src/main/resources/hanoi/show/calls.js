// Lists the recursive calls that are under way at the replay's move, from the outermost inwards.
// A stretch is a run of consecutive moves. A call is a stretch that takes a tower from one peg to
// another. The moves are divided and described as `hanoi explain --move` does it.

import { $, counted, formatNumber, replayMoves, pegName, positionAfter } from "./puzzle.js";

const diskOf = (number) => replayMoves[number - 1][0];

/**
 * Describes the moves from number `first` to `last`. `from` is 0 if their disks do not start as one
 * tower, and `to` is 0 if they do not end as one.
 */
function stretchOf(first, last) {
  const moves = replayMoves.slice(first - 1, last);
  const smallest = moves.reduce((least, [disk]) => Math.min(least, disk), Infinity);
  const largest = moves.reduce((most, [disk]) => Math.max(most, disk), 0);
  const [from, to] = [first - 1, last].map((count) => {
    const pegs = positionAfter(replayMoves, count).slice(smallest - 1, largest);
    return pegs.every((peg) => peg === pegs[0]) ? pegs[0] : 0;
  });
  const others = new Set(moves.map((move) => move[2]).filter((peg) => peg !== from && peg !== to));
  const spare = from && to && from !== to && others.size === 1 ? [...others][0] : 0;
  return { first, last, smallest, largest, from, to, spare };
}

/**
 * Divides a stretch into parts, and returns the part that holds the move. Each move of the largest
 * disk is a part, together with the moves around it in which the smallest disk rests. Whatever lies
 * between those parts is a part too.
 */
function partAround(move, { first, last, smallest, largest }) {
  if (smallest === largest) return stretchOf(move, move);
  const runWithoutSmallest = (number) => {
    let [start, end] = [number, number];
    while (start > first && diskOf(start - 1) !== smallest) start--;
    while (end < last && diskOf(end + 1) !== smallest) end++;
    return [start, end];
  };
  let [before, after] = [move, move]; // the nearest moves of the largest disk, if there are any
  while (before >= first && diskOf(before) !== largest) before--;
  while (after <= last && diskOf(after) !== largest) after++;
  const [earlier, later] = [
    before < first ? [0, before] : runWithoutSmallest(before),
    after > last ? [after, 0] : runWithoutSmallest(after),
  ];
  if (move <= earlier[1]) return stretchOf(...earlier);
  return move >= later[0] ? stretchOf(...later) : stretchOf(earlier[1] + 1, later[0] - 1);
}

/** Returns the whole solution, and then each smaller call that holds the move. */
function callsAround(move) {
  if (replayMoves.length === 0) return [];
  const calls = [stretchOf(1, replayMoves.length)];
  for (let stretch = calls[0]; move > 0 && stretch.first < stretch.last; ) {
    stretch = partAround(move, stretch);
    if (stretch.from && stretch.to) calls.push(stretch);
  }
  return calls;
}

function describeStretch({ first, last, smallest, largest, from, to, spare }) {
  const isOneDisk = smallest === largest;
  const which = isOneDisk ? `disk ${largest}` : `disks ${smallest}\u2013${largest}`;
  if (!from && !to) return `${which} are rearranged`;
  const place = (peg) => (peg ? `peg ${pegName(peg)}` : "several pegs");
  if (from === to)
    return isOneDisk
      ? `${which} leaves ${place(from)} and comes back`
      : `${which} leave ${place(from)} and come back`;
  const route = `${which} from ${place(from)} to ${place(to)}`;
  if (spare) return `${route}${isOneDisk ? " via" : ", spare"} ${place(spare)}`;
  return isOneDisk && first < last ? `${route} in ${last - first + 1} steps` : route;
}

function describeMoveRange({ first, last }, level) {
  if (level === 0) return counted(last, "move");
  return first === last
    ? `move ${formatNumber(first)}`
    : `moves ${formatNumber(first)}\u2013${formatNumber(last)}`;
}

/** Adds or removes rows. If the focused row is removed, the focus goes to the last row left. */
function setRowCount(list, count) {
  while (list.children.length > count) {
    if (list.lastChild.contains(document.activeElement))
      list.children[count - 1].firstElementChild.focus({ preventScroll: true });
    list.lastChild.remove();
  }
  while (list.children.length < count)
    list.append($("call").content.firstElementChild.cloneNode(true));
}

/** Lists the calls. At an answer's fault, `move` is the last legal move. */
export function showCalls(move, isAtFault, goTo) {
  const [list, calls] = [$("calls"), callsAround(move)];
  const title = move > 0 ? "The calls that hold this move" : "The first call";
  $("calls-title").textContent = isAtFault ? "The calls end before the fault" : title;
  list.classList.toggle("at-move", move > 0 && !isAtFault);
  setRowCount(list, calls.length);
  calls.forEach((stretch, level) => {
    const button = list.children[level].firstElementChild;
    button.children[0].textContent = describeStretch(stretch);
    button.children[1].textContent = describeMoveRange(stretch, level);
    button.style.setProperty("--level", level);
    button.onclick = () => goTo(stretch.first);
  });
  // The list never shrinks, or all that stands below it would jump at every move.
  list.style.minHeight = `${list.offsetHeight}px`;
}
