/**
 * Each person's list of what is new, and the mail that follows it. A feature tells {@link onbai.learning.news.News}, and has a
 * {@link onbai.learning.news.NewsKind} to put that into words.
 *
 * <p>Tables: news, news_mail.
 */
package onbai.learning.news;
