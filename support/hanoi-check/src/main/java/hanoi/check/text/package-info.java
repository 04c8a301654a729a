/** From text to visible lines of tokens: what tags hide, and colours, are dropped. Internal. */
package hanoi.check.text;
