/** What a learner's own card says: its cloze deletions, its files and its two faces. */
package onbai.core.cards;
