/** Lines, and the one stream of events that replies and printouts both come to. Internal. */
package hanoi.check.event;
