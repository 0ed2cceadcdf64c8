/** Reads and writes tables as spreadsheets and people save them. Reading needs no running site, so commands use it too. */
package onbai.platform.csv;
