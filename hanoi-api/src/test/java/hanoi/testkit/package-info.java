/**
 * What every solver's tests share; it needs only JUnit. Internal: a later release may test more, or
 * rearrange these classes.
 */
package hanoi.testkit;
