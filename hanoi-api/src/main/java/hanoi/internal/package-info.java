/** The machinery behind {@link hanoi.api}. Nothing here or below is exported. */
package hanoi.internal;
