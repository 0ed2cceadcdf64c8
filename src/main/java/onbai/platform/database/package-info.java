/** Plain SQL on the pooled PostgreSQL connection, for reports and hot paths. Statements stay beside their callers. */
package onbai.platform.database;
