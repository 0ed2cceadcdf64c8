/** Who has a course's premium lessons: by an instructor's grant or by an access code. The gate reads the result. */
package onbai.teaching.premium;
