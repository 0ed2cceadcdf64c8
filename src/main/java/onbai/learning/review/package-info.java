/** Daily review: choosing a learner's items for the day, the page that goes through them, and their memory's page. */
package onbai.learning.review;
