/** The input and output layouts of online judges. Internal. */
package hanoi.io.judge;
