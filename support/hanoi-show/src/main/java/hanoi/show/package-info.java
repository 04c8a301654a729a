/** The web page that plays moves. Internal. */
package hanoi.show;
