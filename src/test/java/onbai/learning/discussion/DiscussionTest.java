package onbai.learning.discussion;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DiscussionTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Inject
    FollowPassages followPassages;

    private Forum forum;
    private Client an;
    private Client binh;

    @BeforeEach
    void openAForum() {
        forum = Forum.in(courses);
        an = forum.an();
        binh = forum.binh();
    }

    @Test
    void aThreadStaysInItsCohortUntilSharedAndItsNamesDoEvenThen() {
        long thread = forum.post(an, "Why?");
        long reply = forum.post(binh, "Because.", "replyTo", thread, "anonymous", true);
        forum.post(an, "Thanks.", "replyTo", reply);
        assertThat(forum.threads(binh).get(0).get("replies")).hasSize(2);
        assertThat(forum.threads(an).toString()).doesNotContain("Binh");
        assertThat(List.of(forum.outsider(), Client.visitor().signUp("Stranger"), Client.visitor()))
                .noneMatch(reader -> forum.sees(reader, thread));
        forum.outsider().send("PUT", "/api/v1/posts/" + reply + "/vote", "").expect(404);
        forum.outsider()
                .post(forum.posts("ice"), Map.of("text", "Me too", "replyTo", thread))
                .expect(404);

        forum.share(thread, "all");
        forum.post(forum.instructor(), "Quite.", "replyTo", thread);

        assertThat(forum.threads(forum.outsider()).findValuesAsText("author")).containsExactly("Staff member");
        assertThat(Client.visitor().get(forum.board()).body())
                .contains("Quite.")
                .doesNotContain("An Tran", "Binh", "Staff member");
        assertThat(forum.threads(forum.instructor()).findValuesAsText("author")).contains("An Tran", "Binh Le");
    }

    @Test
    void aPracticeThreadOpensWithTheKeyAndClosesWhenItsQuestionBecomesGraded() {
        long thread = forum.post(an, "Why moraine?", "item", "word");
        forum.course().folder().answer(binh, "word", "wrong").expect(200);
        assertThat(forum.sees(an, thread)).isTrue();
        assertThat(forum.sees(binh, thread)).isFalse();
        binh.post(forum.course().folder().api() + "/items/word/answers", Map.of("reveal", true))
                .expect(200);
        assertThat(forum.sees(binh, thread)).isTrue();

        String word = TaughtCourse.blank("word", "moraine");
        forum.course()
                .folder()
                .write("ice.md", Forum.LESSON.replace(word, ""))
                .write("exam.md", TaughtCourse.checkpoint(1, word))
                .publish();

        assertThat(forum.sees(binh, thread)).isFalse();
        assertThat(binh.get(forum.posts("exam")).json().get("posts")).isEmpty();
        assertThat(an.get(forum.posts("exam")).json().get("posts")).hasSize(1);
        binh.post(forum.posts("exam"), Map.of("text", "What is it?", "item", "word"))
                .expect(404);
    }

    @Test
    void aThreadOnGradedWorkIsPrivateAndIsSharedWithoutItsAskersName() {
        long thread = forum.post(an, "How long?", "item", "why");
        assertThat(forum.sees(binh, thread)).isFalse();

        forum.share(thread, "cohort");

        assertThat(forum.sees(binh, thread)).isTrue();
        assertThat(forum.threads(binh).findValuesAsText("author")).isEmpty();
        assertThat(forum.sees(forum.outsider(), thread)).isFalse();
    }

    @Test
    void aLockedLessonsThreadsAreLocked() {
        long thread = forum.post(an, "Why?");
        forum.course()
                .folder()
                .write("ice.md", "---\naccess: premium\n---\n" + Forum.LESSON)
                .publish();

        an.get(forum.posts("ice")).expect(403);
        an.get("/threads/" + thread).expect(404);
        an.get("/api/v1/posts/" + thread).expect(404);
    }

    @Test
    void aProblemGivesStaffTheNumbersAndTheAnswer() {
        JsonNode asked = forum.course().folder().item(an, "depth");
        String drawn = asked.get("prompt").asText().replaceAll("\\D", "").substring(0, 3);
        long thread = forum.post(
                an,
                "Marked wrong",
                "item",
                "depth",
                "problem",
                true,
                "variant",
                asked.get("variant").asText(),
                "answer",
                List.of("4321"));

        assertThat(forum.course().page("/inbox").select(".thread-about").text()).contains("Twice " + drawn, "4321");
        assertThat(forum.course().page("/inbox/problems").text()).contains("Marked wrong");
        forum.share(thread, "all");
        binh.post(
                        forum.course().folder().api() + "/items/depth/answers",
                        Map.of("reveal", true, "variant", asked.get("variant").asText()))
                .expect(200);
        assertThat(binh.get("/threads/" + thread).expect(200).body()).doesNotContain("4321");
    }

    @Test
    void theInboxHoldsWhatStaffHaveNotAnsweredAndAnAssistantOnlyTheirCohorts() {
        long first = forum.post(an, "First", "staffOnly", true);
        long other = forum.post(forum.outsider(), "Second");
        forum.post(binh, "Third");
        String cohort = forum.course().page("/class").select("[name=cohorts]").select("input").stream()
                .filter(box -> box.parent().text().contains("Morning"))
                .findFirst()
                .orElseThrow()
                .val();
        Client assistant = forum.room().joining(forum.room().inviteAssistant(cohort), "Assistant");
        assertThat(inbox(forum.instructor())).containsExactly("First", "Second", "Third");
        assertThat(inbox(assistant)).containsExactly("First", "Third");
        assistant.submit("/posts/" + other + "/hide", "on", "true").expect(404);

        forum.post(assistant, "Like so.", "replyTo", first);
        assertThat(inbox(assistant)).containsExactly("Third");
        forum.post(an, "Still stuck.", "replyTo", first);
        assertThat(inbox(assistant)).containsExactly("First", "Third");
    }

    @Test
    void staffHideMuteAndTurnOffAndStudentsDoNoneOfIt() {
        long thread = forum.post(an, "Rude");
        for (String action : List.of(
                "/posts/%d/hide", "/posts/%d/mute", "/posts/%d/endorse", "/posts/%d/delete", "/threads/%d/settle")) {
            binh.submit(action.formatted(thread), "on", "true").expect(403);
        }
        an.submit("/threads/" + thread + "/share", "audience", "all").expect(403);
        forum.instructor().submit("/posts/" + thread + "/hide", "on", "true").expect(303);
        forum.instructor().submit("/posts/" + thread + "/mute").expect(303);
        assertThat(forum.sees(binh, thread)).isFalse();
        an.post(forum.posts("ice"), Map.of("text", "Again")).expect(403);

        long polite = forum.post(binh, "Polite");
        forum.instructor()
                .submit(forum.course().teach("/inbox/settings"), "quiet", "true")
                .expect(303);
        assertThat(forum.sees(binh, polite)).isFalse();
        binh.post(forum.posts("ice"), Map.of("text", "Hello?")).expect(403);
    }

    @Test
    void whatStaffHidStaysHiddenWhenItsQuestionIsDeleted() {
        long hiddenThread = forum.post(an, "Who has the key?");
        forum.post(forum.instructor(), "Not here.", "replyTo", hiddenThread);
        long emptied = forum.post(an, "Why?");
        long hiddenReply = forum.post(binh, "Rude", "replyTo", emptied);
        List.of(hiddenThread, hiddenReply)
                .forEach(post -> forum.instructor()
                        .submit("/posts/" + post + "/hide", "on", "true")
                        .expect(303));
        List.of(hiddenThread, emptied)
                .forEach(post -> an.submit("/posts/" + post + "/delete").expect(303));

        assertThat(forum.sees(binh, hiddenThread)).isFalse();
        an.get("/threads/" + emptied).expect(404);
        assertThat(forum.sees(binh, emptied)).isTrue();
        assertThat(forum.course().page("/inbox").select(".thread")).isEmpty();
    }

    @Test
    void aQuestionWaitsAgainWhenItsOnlyAnswerGoes() {
        long thread = forum.post(an, "Why?");
        long reply = forum.post(binh, "Gravity.", "replyTo", thread);
        Client staff = forum.instructor();
        for (Runnable undoing : List.<Runnable>of(
                () -> staff.submit("/posts/" + reply + "/endorse", "on", "false"),
                () -> binh.submit("/posts/" + reply, "text", "Magnets."),
                () -> binh.submit("/posts/" + reply + "/delete"))) {
            staff.submit("/posts/" + reply + "/endorse", "on", "true").expect(303);
            assertThat(inbox(staff)).isEmpty();
            undoing.run();
            assertThat(inbox(staff)).containsExactly("Why?");
        }
    }

    @Test
    void theInboxNamesTheCohortAndWhoIsMutedAndLeadsToEachKindOfItem() {
        forum.post(an, "How long?", "item", "why");
        forum.instructor()
                .submit("/posts/" + forum.post(an, "Why?", "item", "word") + "/mute")
                .expect(303);

        var page = forum.course().page("/inbox");

        assertThat(page.select(".inbox > h2").eachText()).containsOnly("Ice · Morning");
        assertThat(page.select(".post-head .badge").eachText()).containsOnly("Muted");
        assertThat(page.select(".thread-about a").eachAttr("href"))
                .hasSize(2)
                .allMatch(link -> forum.instructor().get(link).status() < 400);
    }

    @Test
    void aVoteCountsOnceAndAnEditLosesItsEndorsement() {
        long reply = forum.post(binh, "Gravity.", "replyTo", forum.post(an, "Why?"));
        List.of(an, an, forum.instructor())
                .forEach(voter -> voter.send("PUT", "/api/v1/posts/" + reply + "/vote", "")
                        .expect(204));
        forum.instructor().submit("/posts/" + reply + "/endorse", "on", "true").expect(303);
        assertThat(forum.threads(an).at("/0/replies/0/endorsed").asBoolean()).isTrue();

        binh.submit("/posts/" + reply, "text", "Magnets.").expect(303);

        assertThat(forum.threads(an).at("/0/replies/0/votes").asInt()).isEqualTo(2);
        assertThat(forum.threads(an).at("/0/replies/0/endorsed").asBoolean()).isFalse();
        an.post(forum.posts("ice"), Map.of("text", "x".repeat(WritePosts.LONGEST + 1)))
                .expect(400);
    }

    @Test
    void postsAreInTheDownloadAndGoWithTheAccount() {
        long thread = forum.post(an, "My own words");
        forum.post(binh, "Theirs", "replyTo", thread);
        assertThat(an.get("/account/data.json").body()).contains("My own words").doesNotContain("Theirs");

        an.submit("/account/delete", "proof", Client.PASSWORD).expect(303);

        assertThat(forum.instructor().get("/threads/" + thread).body())
                .contains("Theirs")
                .doesNotContain("My own words", "An Tran");
    }

    @Test
    void aThreadFollowsItsPassageThroughAnEditAndAMove() {
        forum.post(an, "How wide?", "quote", Forum.PASSAGE);
        String edited = Forum.PASSAGE.replace("wide", "broad") + ", over thousands of years.";
        Courses.Folder folder = forum.course().folder();
        folder.write("ice.md", Forum.LESSON.replace("wide", "broad")).publish();
        followPassages.run(clock.instant());
        assertThat(forum.threads(an).at("/0/passage").asText()).isEqualTo(edited);

        folder.write("ice.md", Forum.LESSON.replace(Forum.PASSAGE, "It is cold"))
                .write("sea.md", "# Sea\n\n" + edited)
                .publish();
        followPassages.run(clock.instant());

        assertThat(forum.threads(an)).isEmpty();
        assertThat(an.get(forum.posts("sea")).json().at("/posts/0/passage").asText())
                .isEqualTo(edited);
    }

    private List<String> inbox(Client staff) {
        return staff.get(forum.course().teach("/inbox"))
                .expect(200)
                .html()
                .select(".thread > .post > .prose")
                .eachText();
    }
}
