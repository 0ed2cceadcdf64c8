/** Imports an Obsidian vault. The course reader knows its Markdown, so notes are copied as they are. */
package onbai.authoring.exchange.obsidian;
