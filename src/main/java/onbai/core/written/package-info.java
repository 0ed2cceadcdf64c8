/** The rules of work that a person marks: what an answer holds, which answers are alike, and what a rubric gives. */
package onbai.core.written;
