package onbai.operating.demo;

import jakarta.inject.Singleton;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.learning.discussion.Participant;
import onbai.learning.discussion.Participants;
import onbai.learning.discussion.Topic;
import onbai.learning.discussion.WritePosts;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** A few threads for the staff's inbox, each asked in a lesson that its simulated student has worked in. */
@Singleton
record SimulatedQuestions(Sql sql, Participants participants, WritePosts posts) {
    private static final List<String> ASKED = List.of(
            "Simulated: could you give another example for this lesson?",
            "Simulated: how does this follow from the lesson before?",
            "Simulated: I do not see why my answer here was wrong.");

    private record Asker(long id, String email, String name, long itemId) {}

    void ask(LiveCourse course) {
        List<Asker> askers = sql.query("""
                select id, email, name, item_id
                from simulated_account join account on id = account_id,
                     lateral (select item_id from item_state where account_id = id and course_id = :course
                              order by answered_at desc nulls last limit 1) latest
                order by id limit :most""")
                .bind("course", course.id())
                .bind("most", ASKED.size())
                .mapTo(Asker.class)
                .list();
        for (int i = 0; i < askers.size(); i++) {
            Asker asker = askers.get(i);
            var student = new Viewer(asker.id(), asker.email(), asker.name(), false, ZoneOffset.UTC);
            Participant reader = participants.of(Optional.of(student), course);
            LiveLesson lesson = course.findItem(asker.itemId()).orElseThrow().lesson();
            if (!reader.quiet()) {
                posts.ask(reader, new Topic(lesson, null), WritePosts.NewThread.plain(ASKED.get(i)));
            }
        }
    }
}
