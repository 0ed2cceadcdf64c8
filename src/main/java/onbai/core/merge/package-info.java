/** Compares and merges the versions of a text file, line by line. */
package onbai.core.merge;
