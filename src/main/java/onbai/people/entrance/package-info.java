/**
 * The ways in: signing up and in by password, by a mailed link or through a provider, and who may sign up.
 *
 * <p>Tables: admin_link, external_identity, sign_up_link, sign_up_rule.
 */
package onbai.people.entrance;
