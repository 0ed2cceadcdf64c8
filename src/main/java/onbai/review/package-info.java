/** Daily review: which of a learner's items are due, and the page that goes through them. */
package onbai.review;
