package onbai.core.markdown.page;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.core.course.CourseFile;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.markdown.source.Lookups;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Source;
import onbai.core.markdown.source.Surroundings;

/**
 * What one Markdown file says.
 *
 * @param lastLines where each item ends
 * @param pictures those inside the file that it shows, by SHA-256
 * @param answers what it was told of the course
 * @param digest covers the file and those answers
 * @param size what reading it took of the {@link onbai.core.markdown.source.Budget}, in bytes
 */
public record Page(
        Source source,
        Optional<String> title,
        Prose body,
        List<Lesson.Heading> outline,
        List<Item> items,
        List<Integer> lastLines,
        Anchors anchors,
        Set<Surroundings.Asset> assets,
        Map<String, CourseFile> pictures,
        Problems problems,
        List<Lookups.Lookup> answers,
        String digest,
        long size) {

    public boolean isCurrent(Source now, Surroundings surroundings) {
        return source.hash().equals(now.hash()) && answers.stream().allMatch(answer -> answer.holdsIn(surroundings));
    }
}
