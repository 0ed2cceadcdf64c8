/** An mdBook, with the TOML quizzes of mdbook-quiz. */
package onbai.authoring.exchange.mdbook;
