/** An Obsidian vault, with the cards of its Spaced Repetition plug-in. */
package onbai.core.markdown.dialect.obsidian;
