/** Docusaurus's MDX, and the components that other tools write in the same way. */
package onbai.core.markdown.dialect.docusaurus;
