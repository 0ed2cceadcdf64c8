/** The rules that turn answers, judgements and reviews into where a learner stands, and into their grade. */
package onbai.core.standing;
