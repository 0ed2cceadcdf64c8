package onbai.grading;

import onbai.course.Item;

/**
 * An item as it was put to one student.
 *
 * @param lang the course's language
 * @param vocabulary the words that the course uses
 * @param seed fixes whatever the type draws or shuffles, so that an attempt can be replayed
 */
public record Showing(Item item, String lang, Vocabulary vocabulary, long seed) {}
