package hanoi.test.run;

import java.time.Duration;

/**
 * What one run of a program may use.
 *
 * @param memoryMib the resident memory of all its processes together
 */
public record Limits(Duration time, int memoryMib) {}
