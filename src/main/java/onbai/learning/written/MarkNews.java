package onbai.learning.written;

import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.learning.news.NewsKind;
import onbai.people.account.Viewer;
import onbai.platform.web.Language;

/** Tells a student that an item of theirs has a mark. It never says which, since a checkpoint may keep that back. */
@Singleton
record MarkNews() implements NewsKind {
    static final String KIND = "mark";

    @Override
    public String name() {
        return KIND;
    }

    @Override
    public Optional<Story> tell(Viewer reader, LiveCourse course, long item, Language language) {
        return course.findItem(item)
                .filter(live -> live.lesson().isListed())
                .map(live ->
                        new Story(language.text("news.marked", live.lesson().title()), WrittenTags.placeUrl(live), ""));
    }
}
