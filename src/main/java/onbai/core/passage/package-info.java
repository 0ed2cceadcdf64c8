/** Finds a passage of a lesson again, after the lesson has been edited. */
package onbai.core.passage;
