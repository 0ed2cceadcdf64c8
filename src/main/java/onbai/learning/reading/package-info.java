/** The pages that a student reads: the catalogue, a course and a lesson. It joins the features below it. */
package onbai.learning.reading;
