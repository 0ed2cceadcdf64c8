/** Anki's packages, in both directions, and decks saved as text, CSV or TSV. */
package onbai.authoring.exchange.anki;
