/**
 * When to ask an item again: the FSRS-6 memory model, learning steps and study days. Pure: the time, the zone and
 * the randomness are passed in.
 */
package onbai.core.scheduling;
