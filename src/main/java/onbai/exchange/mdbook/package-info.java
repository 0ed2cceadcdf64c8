/** An mdBook, with the TOML quizzes of mdbook-quiz. */
package onbai.exchange.mdbook;
