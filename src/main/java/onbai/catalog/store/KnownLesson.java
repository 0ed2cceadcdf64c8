package onbai.catalog.store;

import java.util.List;

/**
 * A lesson that a course has had, as it was when last published.
 *
 * @param body the digest of its body
 */
public record KnownLesson(
        long id,
        String slug,
        String file,
        String title,
        boolean checkpoint,
        String body,
        boolean retired,
        List<String> formerSlugs) {}
