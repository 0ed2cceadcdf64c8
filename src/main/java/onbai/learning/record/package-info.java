/** How far a learner is in a course. Derived from their answers, and cached in Redis for display alone. */
package onbai.learning.record;
