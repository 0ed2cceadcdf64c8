/**
 * Copies a whole site to one file and back. It finds the tables in PostgreSQL's own catalogue, so a new table is backed
 * up without a line here.
 */
package onbai.operating.backup;
