package hanoi.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The search from one end of a {@link GateSearch}. A <em>time</em> is a number of moves from that
 * end.
 *
 * <p>A <em>room</em> stands for all positions in which the large disks lie on the same pegs. For
 * each {@linkplain GateTable gate}, the room holds the earliest known time at which the small disks
 * can stand at that gate. When the search reaches that time, it <em>passes</em> the gate: a large
 * disk moves, which leads to the same gate of a neighbouring room.
 */
final class GateFront {
  /** Fewer rooms than this are not worth a second thread. */
  private static final int MIN_PARALLEL_ROOMS = 128;

  private static final long[] NO_GATES = {};

  /**
   * Is told of each whole path that is found. The two searches meet at a move of a large disk, from
   * the position {@code left} to the position {@code entered}.
   */
  interface Meetings {
    void found(int length, long left, long entered);
  }

  /**
   * The times of a room's gates. Each is {@code base} plus the gate's number in {@code lanes}. A
   * new room shares a row of the {@link GateTable}. It gets a copy of its own only when a second
   * way into the room lowers a time.
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Times(long[] lanes, int base, boolean isOwn) {}

  private static final class Room {
    final int place; // the large disks, packed
    volatile Times times;
    boolean isDue; // whether it waits in dueAgain
    boolean hasLaterGate = true; // as of the last time that it was looked at

    Room(int place, Times times) {
      this.place = place;
      this.times = times;
    }
  }

  /** Stands for a room whose gates have all been passed, so that its memory can be used again. */
  private static final Room FINISHED = new Room(0, new Times(new long[0], 0, false));

  private final GateTable table;
  private final Lanes lanes;
  private final int largeDisks;
  private final int wordsPerPair;
  private final RowPool pool;
  private final AtomicReferenceArray<@Nullable Room> rooms; // by place; null until it is entered
  private final List<Room> live = new ArrayList<>(); // entered, and not finished
  private final List<Room> entered =
      Collections.synchronizedList(new ArrayList<>()); // in this step
  private final List<Room> dueAgain = Collections.synchronizedList(new ArrayList<>());
  private int since; // this step passes the gates from this time on
  private int horizon; // and before this one

  GateFront(GateTable table, int disks, long origin, RowPool pool) {
    this.table = table;
    this.pool = pool;
    lanes = table.lanes;
    largeDisks = disks - table.disks;
    wordsPerPair = (1 << table.disks) / lanes.perWord;
    rooms = new AtomicReferenceArray<>(1 << (2 * largeDisks));
    int smallBits = 2 * table.disks;
    int small = (int) origin & ((1 << smallBits) - 1);
    Room first = new Room((int) (origin >> smallBits), new Times(table.rowFrom(small), 0, false));
    rooms.set(first.place, first);
    live.add(first);
  }

  /** How far this search has come: it has passed every gate with an earlier time. */
  int time() {
    return horizon;
  }

  int size() {
    return live.size();
  }

  /**
   * Passes every gate whose time falls within the next few moves. That can lower other gates into
   * the same span of time, so a room is looked at again whenever it is entered within the span.
   * Times only ever fall, so threads can work on rooms in any order and reach the same result.
   */
  void step(int moves, GateFront other, Meetings meetings) {
    since = horizon;
    horizon += moves;
    for (List<Room> due = live; !due.isEmpty(); ) {
      (due.size() < MIN_PARALLEL_ROOMS ? due.stream() : due.parallelStream())
          .forEach(room -> passGates(room, other, meetings));
      due = new ArrayList<>(dueAgain);
      dueAgain.clear();
      due.forEach(room -> room.isDue = false);
    }
    live.addAll(entered);
    entered.clear();
    live.removeIf(this::finish);
    // Rooms lead mostly to nearby places, so in this order their rows are still in the cache.
    live.sort((a, b) -> a.place - b.place);
  }

  private void passGates(Room room, GateFront other, Meetings meetings) {
    Times times = room.times;
    for (int pair = 0; pair < table.moves.pairs(); pair++) {
      int place = table.moves.move(room.place, largeDisks, pair);
      Room next = place == room.place ? FINISHED : rooms.get(place);
      if (next == FINISHED) {
        continue;
      }
      for (long entry : dueGates(times, pair, next == null ? null : next.times)) {
        enter(place, (int) entry, (int) (entry >> Integer.SIZE) + 1);
      }
      Room theirs = other.rooms.get(place);
      if (theirs != null && theirs != FINISHED) {
        for (long entry : dueGates(times, pair, null)) {
          int gate = (int) entry;
          int length = (int) (entry >> Integer.SIZE) + 1 + timeAt(theirs.times, gate);
          meetings.found(length, position(room.place, gate), position(place, gate));
        }
      }
    }
    room.hasLaterGate = hasLaterGate(times);
  }

  /**
   * Returns the gates of one pair of pegs whose time falls in this step, earliest first. Each long
   * holds a time above a gate's number. If the next room's times are given, a gate is left out when
   * that room has already reached it as early.
   */
  private long[] dueGates(Times times, int pair, @Nullable Times next) {
    long from = lanes.all(since - times.base);
    long until = lanes.all(horizon - times.base);
    int ahead = next == null ? 0 : times.base + 1 - next.base; // a lane cannot be negative
    long hereExtra = lanes.all(ahead);
    long nextExtra = lanes.all(-ahead);
    long[] found = NO_GATES;
    int count = 0;
    for (int word = pair * wordsPerPair; word < (pair + 1) * wordsPerPair; word++) {
      long here = times.lanes[word];
      long due = lanes.notLess(here, from) & lanes.less(here, until);
      if (due != 0 && next != null) {
        due &= lanes.less(here + hereExtra, next.lanes[word] + nextExtra);
      }
      for (; due != 0; due &= due - 1) {
        if (count == found.length) {
          found = Arrays.copyOf(found, 2 * count + 8);
        }
        int gate = word * lanes.perWord + lanes.first(due);
        found[count++] = ((long) timeAt(times, gate) << Integer.SIZE) | gate;
      }
    }
    Arrays.sort(found, 0, count);
    return count == found.length ? found : Arrays.copyOf(found, count);
  }

  private boolean hasLaterGate(Times times) {
    long until = lanes.all(horizon - times.base);
    for (long word : times.lanes) {
      if (lanes.notLess(word, until) != 0) {
        return true;
      }
    }
    return false;
  }

  private int timeAt(Times times, int gate) {
    return times.base + lanes.get(times.lanes, gate);
  }

  /** Reaches a gate of a room at some time, and from it all the room's other gates. */
  private void enter(int place, int gate, int time) {
    Room room = rooms.get(place);
    if (room == null) {
      Room fresh = new Room(place, new Times(table.row(gate), time, false));
      room = rooms.compareAndExchange(place, null, fresh);
      if (room == null) {
        entered.add(fresh);
        lookAgainIfDue(fresh, time);
        return;
      }
    }
    if (time >= timeAt(room.times, gate)) {
      return;
    }
    synchronized (room) {
      Times times = room.times;
      if (!times.isOwn) {
        // Within this step the room may still be entered earlier than it was at first.
        int base = Math.min(times.base, since + 1);
        long[] own = pool.take(times.lanes.length);
        lanes.copy(times.lanes, times.base - base, own);
        times = new Times(own, base, true);
        room.times = times;
      }
      lanes.lower(times.lanes, table.row(gate), time - times.base);
      lookAgainIfDue(room, time);
    }
  }

  private void lookAgainIfDue(Room room, int time) {
    if (time < horizon) {
      synchronized (room) {
        if (!room.isDue) {
          room.isDue = true;
          dueAgain.add(room);
        }
      }
    }
  }

  private boolean finish(Room room) {
    if (room.hasLaterGate) {
      return false;
    }
    rooms.set(room.place, FINISHED);
    if (room.times.isOwn) {
      pool.giveBack(room.times.lanes);
    }
    return true;
  }

  private long position(int place, int gate) {
    return ((long) place << (2 * table.disks)) | table.position(gate);
  }
}
