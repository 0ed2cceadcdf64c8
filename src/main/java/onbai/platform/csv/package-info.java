/** Reads tables as spreadsheets and people save them. Needs no framework, so commands use it too. */
package onbai.platform.csv;
