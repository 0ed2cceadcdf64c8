/** MkDocs, with Material's notes and tabs and the questions of mkdocs-quiz. */
package onbai.core.markdown.dialect.mkdocs;
