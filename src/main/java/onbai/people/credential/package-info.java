/**
 * What shows who someone is, and for how long: password hashes, signed tokens, the limits on guessing, and the
 * counters that say when a copy of a session may be trusted.
 *
 * <p>Tables: revocation, signing_key.
 */
package onbai.people.credential;
