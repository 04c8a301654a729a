/** What several objections need to know about the text around an answer. Internal. */
package hanoi.check.evidence;
