/** Parses one Markdown file into sanitised prose and items, starting from {@link onbai.core.markdown.page.PageReader}. */
package onbai.core.markdown.page;
