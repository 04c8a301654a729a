/**
 * Finds what each student handed in, and which of its sources make the program. Start with {@code
 * SubmissionFinder}.
 */
package hanoi.test.submission;
