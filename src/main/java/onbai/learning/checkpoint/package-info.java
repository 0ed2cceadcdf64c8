/** Checkpoints: graded attempts whose answers are saved one by one and judged together, and a student's results. */
package onbai.learning.checkpoint;
