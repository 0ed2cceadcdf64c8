/** Practice: showing an item, grading an answer, and recording it with the review that it counts as. */
package onbai.learning.practice;
