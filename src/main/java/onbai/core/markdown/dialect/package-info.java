/** Rewrites what other tools' authors write as Onbai's own Markdown, line by line and before any item is cut out. */
package onbai.core.markdown.dialect;
