/**
 * The ways in and out: {@link onbai.authoring.exchange.ImportCourse} turns other programs' decks and question banks into a course
 * folder, and the exports hand cards, review logs and questions back.
 */
package onbai.authoring.exchange;
