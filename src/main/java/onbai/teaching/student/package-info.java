/** One student as their teachers see them: their work, their answers, and what staff have changed. */
package onbai.teaching.student;
