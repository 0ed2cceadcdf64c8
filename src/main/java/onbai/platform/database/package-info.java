/** The pooled PostgreSQL connection and Jdbi on it, for reports and hot paths. Statements stay beside their callers. */
package onbai.platform.database;
