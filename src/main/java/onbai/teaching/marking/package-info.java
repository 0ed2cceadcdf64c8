/**
 * Marking written work: the queue, the rubric as staff change it, holding and releasing.
 *
 * <p>Tables: rubric_change, marking_claim.
 */
package onbai.teaching.marking;
