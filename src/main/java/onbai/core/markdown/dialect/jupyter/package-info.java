/** Jupyter notebooks as lessons, with the outputs that were saved in them. Nothing is run. */
package onbai.core.markdown.dialect.jupyter;
