/**
 * The command line. A command is one class, named in {@link onbai.operating.cli.Main}. Those that need the database open a
 * {@link onbai.operating.cli.Site}, which starts the servers and then Quarkus; the others start neither.
 */
package onbai.operating.cli;
