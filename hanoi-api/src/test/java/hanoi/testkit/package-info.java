/**
 * Tests for your own solver, move format or judge; they need only JUnit 5. This package is stable,
 * as the API is. A later release may test more of what the API already promises.
 */
package hanoi.testkit;
