// The calls: the stretches that hold the replay's move, from the whole solution down. A stretch
// divides at each move of its largest disk, as in `hanoi explain`.

import { $, counted, describe, figure, filmed, pegName, positionAfter } from "./puzzle.js";

/** Each stretch has the numbers of its `first` and `last` move, and its largest `disk`. */
function stretchesAround(move) {
  const diskOf = (number) => filmed[number - 1][0];
  const stretches = [];
  let [first, last] = [1, filmed.length];
  while (first <= last) {
    let disk = 0;
    for (let number = first; number <= last; number++) disk = Math.max(disk, diskOf(number));
    stretches.push({ first, last, disk });
    if (first === last || move === 0) break;
    let [before, after] = [move, move];
    if (diskOf(move) < disk) {
      while (before > first && diskOf(before - 1) < disk) before--;
      while (after < last && diskOf(after + 1) < disk) after++;
    }
    [first, last] = [before, after];
  }
  return stretches;
}

/** Where the disks up to one stand after so many moves. */
function place(disk, count) {
  const used = new Set(positionAfter(filmed, count).slice(0, disk));
  return used.size === 1 ? `peg ${pegName([...used][0])}` : "several pegs";
}

function wordsFor({ first, last, disk }) {
  if (first === last) return [describe(filmed[first - 1]), `move ${figure(first)}`];
  const which = disk === 1 ? "disk 1" : `disks 1\u2013${disk}`;
  const isWhole = last - first + 1 === filmed.length;
  return [
    `${which} from ${place(disk, first - 1)} to ${place(disk, last)}`,
    isWhole ? counted(last, "move") : `moves ${figure(first)}\u2013${figure(last)}`,
  ];
}

/** The rows are reused, so that one which was chosen keeps the focus. */
export function showCalls(move, goTo) {
  const [list, stretches] = [$("calls"), stretchesAround(move)];
  while (list.children.length > stretches.length) list.lastChild.remove();
  while (list.children.length < stretches.length)
    list.append($("call").content.firstElementChild.cloneNode(true));
  stretches.forEach((stretch, level) => {
    const button = list.children[level].firstElementChild;
    wordsFor(stretch).forEach((words, i) => (button.children[i].textContent = words));
    button.style.setProperty("--level", level);
    button.onclick = () => goTo(stretch.first);
  });
}
