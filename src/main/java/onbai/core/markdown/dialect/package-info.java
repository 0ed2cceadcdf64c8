/**
 * Rewrites what other tools' authors write as Onbai's own Markdown, before any item is cut out. Each tool is a
 * {@link onbai.core.markdown.dialect.Dialect} in a package below this one, which holds what they share.
 */
package onbai.core.markdown.dialect;
