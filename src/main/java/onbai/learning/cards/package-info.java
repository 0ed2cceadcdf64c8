/**
 * A learner's own cards, with their decks and files. They are private, and no replica keeps any in memory.
 *
 * <p>Tables: deck, card, card_file.
 */
package onbai.learning.cards;
