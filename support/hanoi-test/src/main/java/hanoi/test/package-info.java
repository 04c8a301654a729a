/** Runs a person's program, so that it can neither hang this one nor outlive it. Internal. */
package hanoi.test;
