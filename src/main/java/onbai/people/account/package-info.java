/**
 * Who is asking: accounts, sessions and API tokens. Other features inject {@link onbai.people.account.Caller}.
 * PostgreSQL holds the sessions, and Redis holds copies.
 *
 * <p>Tables: account, account_link, audit_event, session, simulated_account.
 */
package onbai.people.account;
