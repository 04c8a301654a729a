/** The command show, with its animation and the web page that plays moves. Internal. */
package hanoi.show;
