/**
 * Real PostgreSQL and Redis, run as child processes out of one data folder. {@link onbai.platform.embedded.Servers}
 * starts them or joins those of a running site. It runs before Quarkus does, and so uses none of it.
 */
package onbai.platform.embedded;
