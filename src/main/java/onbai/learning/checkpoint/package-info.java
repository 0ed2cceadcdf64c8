/**
 * Checkpoints: drawing an attempt, saving and submitting its answers, and showing its keys.
 *
 * <p>Tables: checkpoint_attempt, checkpoint_question, checkpoint_grant, shown_key.
 */
package onbai.learning.checkpoint;
