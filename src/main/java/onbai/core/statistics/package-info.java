/** Classical test theory: how hard each question is, how well it tells students apart, and whether its key is in doubt. */
package onbai.core.statistics;
