/**
 * Studying with no signal: what a device may keep, and the ratings that it sends later.
 *
 * <p>Tables: sent_rating.
 */
package onbai.learning.offline;
