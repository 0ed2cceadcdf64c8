/**
 * What a new revision changes for each learner, found by asking the site's own rules before and after.
 *
 * <p>Tables: participant.
 */
package onbai.authoring.effects;
