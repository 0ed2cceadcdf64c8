/** A Hugo site, with the shortcodes of Hugo itself and of its common themes for courses. */
package onbai.core.markdown.dialect.hugo;
