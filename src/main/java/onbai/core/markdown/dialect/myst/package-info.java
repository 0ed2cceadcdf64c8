/** MyST, as Jupyter Book and Sphinx read it. */
package onbai.core.markdown.dialect.myst;
