/**
 * Who is asking: accounts, the ways to sign in, sessions and API tokens. Other features inject
 * {@link onbai.people.account.Caller}. PostgreSQL holds the sessions, Redis holds copies, and revocation counters say when a
 * copy may be trusted.
 */
package onbai.people.account;
