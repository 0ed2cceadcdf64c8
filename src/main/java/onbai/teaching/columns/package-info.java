/** The gradebook's columns for work that is done elsewhere, and filling them by hand or from a file. */
package onbai.teaching.columns;
