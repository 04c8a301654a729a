/** Gives a program its verdict on a judge's problem or an exercise. Start with {@code Tester}. */
package hanoi.test.mark;
