/** A course's files before their Markdown is parsed: names, lines, front matter, limits, and the problems found. */
package onbai.core.markdown.source;
