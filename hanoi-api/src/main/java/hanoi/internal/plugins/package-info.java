/**
 * Jars that somebody added. {@code PluginJars} gives each a {@code PluginLoader}, and every call of
 * a provider in one goes through its {@code Plugin}.
 */
package hanoi.internal.plugins;
