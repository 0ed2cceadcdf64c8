/**
 * Finding the questions that are at fault, and mending what they did: item analysis, wrong answers, accepted answers and
 * regrades. An attempt stays as it was given. A regrade is a further record, and {@code standing_answer} joins the two.
 */
package onbai.teaching.analysis;
