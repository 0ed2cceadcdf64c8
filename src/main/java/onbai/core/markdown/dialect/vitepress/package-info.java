/** A VitePress site. Its settings are a script, which is searched and never run. */
package onbai.core.markdown.dialect.vitepress;
