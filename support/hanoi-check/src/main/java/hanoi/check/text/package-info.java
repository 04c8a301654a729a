/**
 * From text to visible text, and on to tokens: what tags hide, and colours, are dropped. Internal.
 */
package hanoi.check.text;
