/**
 * Finds providers for the {@link hanoi.api.Catalogue}. A {@code Registry} holds those of one {@code
 * Service}, tier by tier. {@code PluginJars} gives each jar a {@code PluginLoader}, and a {@code
 * Guard} stands between the program and a jar that somebody added.
 */
package hanoi.internal.loading;
