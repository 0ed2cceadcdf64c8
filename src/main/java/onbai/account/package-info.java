/**
 * Who is asking: accounts, passwords and sessions. Other features inject {@link onbai.account.Caller}. PostgreSQL holds
 * the sessions, Redis holds copies, and revocation counters say when a copy may be trusted.
 */
package onbai.account;
