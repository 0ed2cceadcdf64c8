package onbai.authoring.publishing;

import java.util.List;
import java.util.Map;
import onbai.catalog.Parts;
import onbai.core.course.Item;

/**
 * An identity that a course has had, as it was when last published.
 *
 * @param otherVersions the rest of its versions, by source digest
 */
record KnownItem(
        long id,
        long version,
        String publicId,
        boolean stamped,
        String type,
        KnownLesson lesson,
        boolean retired,
        String sourceDigest,
        String keyDigest,
        Map<String, Long> otherVersions,
        List<String> formerIds) {

    /** Covers what a student sees or is graded by, and neither the id nor the place. */
    static String sourceDigest(Item item) {
        return Parts.digest(List.of(
                item.type(),
                item.attributes(),
                item.prompt(),
                item.blanks(),
                item.options(),
                item.fields(),
                item.attachments()));
    }
}
