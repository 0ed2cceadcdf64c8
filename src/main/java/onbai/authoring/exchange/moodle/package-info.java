/** Moodle's question formats: GIFT in both directions, Aiken, XML, and the embedded answers of cloze questions. */
package onbai.authoring.exchange.moodle;
