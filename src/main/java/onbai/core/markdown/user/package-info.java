/** Markdown that anyone may write: an essay, a comment, a card. Unlike an author's, it can make nothing that acts. */
package onbai.core.markdown.user;
