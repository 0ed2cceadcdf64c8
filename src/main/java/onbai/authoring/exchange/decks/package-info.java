/**
 * A learner's own decks on their way in and out: an Anki package or a CSV file, with media, history and due days.
 *
 * <p>Tables: deck_upload.
 */
package onbai.authoring.exchange.decks;
