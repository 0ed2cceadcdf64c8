/** mdBook's settings. Its includes are Onbai's own, and its {@code SUMMARY.md} counts in any folder. */
package onbai.core.markdown.dialect.mdbook;
