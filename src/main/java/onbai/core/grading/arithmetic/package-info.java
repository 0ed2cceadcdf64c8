/** Reads and writes numbers as each language does, and works out an author's formulas. */
package onbai.core.grading.arithmetic;
