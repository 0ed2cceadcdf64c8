package onbai.teaching.marking;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import onbai.catalog.Staff;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MarkingTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private EssayClass essays;
    private Client first;
    private Client second;

    @BeforeEach
    void setAnEssay() {
        essays = EssayClass.in(courses);
        first = essays.course().instructor();
        second = essays.course().folder().staff(Staff.Role.INSTRUCTOR);
    }

    @Test
    void twoMarkersGetDifferentAnswersAndOverwriteNothing() {
        Client student = essays.handingIn("Air.");
        Element mine = essays.next(first);
        assertThat(essays.next(second)).isNull();
        assertThat(essays.next(first).attr("action")).isEqualTo(mine.attr("action"));

        clock.advance(Duration.ofMinutes(4));
        first.submit(
                        essays.marking("/claims"),
                        "holding",
                        mine.closest("[data-answer]").attr("data-answer"))
                .expect(204);
        clock.advance(Duration.ofMinutes(4));
        assertThat(essays.next(second)).isNull();
        clock.advance(Duration.ofMinutes(2));
        essays.tick(second, essays.next(second), 2).expect(303);

        assertThat(essays.tick(first, mine, 1).expect(409).body()).contains("2 out of 5");
        essays.mark(first, Long.parseLong(mine.closest("[data-answer]").attr("data-answer")), 5)
                .expect(409);
        assertThat(essays.score(student)).isEqualTo(0.4);
    }

    @Test
    void theSameAnswersAreMarkedAndCorrectedTogetherAndSimilarOnesFollow() {
        List<Client> same = Stream.of("It is less dense than water.", "it is LESS dense  than water")
                .map(essays::handingIn)
                .toList();
        Client other = essays.handingIn("Trapped bubbles of air lift the whole block.");
        essays.handingIn("It is much less dense than water.");
        Element form = essays.next(first);
        assertThat(form.text()).contains("1 other answer");
        assertThat(form.ownerDocument().text()).doesNotContain("Student ");

        essays.tick(first, form, 1).expect(303);
        essays.tick(first, form, 1).expect(303);
        assertThat(same).extracting(essays::score).containsExactly(0.6, 0.6);
        assertThat(essays.score(other)).isNull();
        assertThat(first.submit(
                                essays.marking("/next"),
                                "near",
                                form.closest("[data-answer]").attr("data-answer"))
                        .body())
                .contains("much less");

        Element again = first.get(form.attr("action")).html().expectFirst("form[data-mark]");
        assertThat(again.ownerDocument().select(".marking-history li")).hasSize(1);
        essays.tick(first, again, 1, 2).expect(303);
        assertThat(same).extracting(essays::score).containsExactly(1.0, 1.0);
    }

    @Test
    void aHeldMarkShowsNowhereUntilItIsReleased() {
        Client student = essays.handingIn("Air.");
        first.submit(essays.marking("/hold")).expect(303);
        essays.mark(first, essays.firstPending(), 3.75).expect(204);

        assertThat(essays.score(student)).isNull();
        for (String path : List.of(
                essays.url(),
                "/results",
                "/account/data.json",
                essays.course().folder().api() + "/items/why")) {
            assertThat(student.get(path).expect(200).body()).doesNotContain("3.75", "p. 4", EssayClass.MODEL);
        }
        first.submit(essays.marking("/release")).expect(303);
        assertThat(essays.score(student)).isEqualTo(0.75);
    }

    @Test
    void aCohortIsNotArchivedWithASecondLookOrAHeldCorrectionOpen() {
        var room = new ArrangedClass(essays.course());
        String archive = essays.course().teach("/cohorts/" + room.addCohort("Spring") + "/archive");
        Client student = room.joining(room.cohortLink("Spring"), "Student");
        essays.course().folder().answer(student, "why", "Dense.").expect(200);
        long answer = essays.firstPending();
        essays.mark(first, answer, 1).expect(204);
        student.submit("/written-answers/" + answer + "/second-look", "reason", "I said so")
                .expect(303);
        assertThat(first.submit(archive).expect(409).body()).contains("second look");

        first.submit(essays.marking("/hold")).expect(303);
        essays.tick(first, essays.next(first), 1).expect(303);
        first.submit(archive).expect(409);
        first.submit(essays.marking("/release")).expect(303);
        first.submit(archive).expect(303);
        assertThat(essays.score(student)).isEqualTo(0.6);
    }

    @Test
    void aLinesNewPointsRescoreThoseWhoHaveItAfterAPreview() {
        Client both = essays.handingIn("Dense, and bonds.");
        Element form = essays.next(first);
        essays.tick(first, form, 1, 2).expect(303);
        Client without = essays.handingIn("Bonds.");
        essays.tick(first, essays.next(first), 2).expect(303);
        String line = form.select("[name=line]").val();

        Document preview = first.submit(essays.marking("/rubric"), "line", line, "points", "1,5")
                .expect(200)
                .html();
        assertThat(preview.select("tbody td").eachText()).containsExactly("1", "5", "3.5");
        Client later = essays.handingIn("Dense.");
        essays.tick(first, essays.next(first), 1).expect(303);
        Document outdated = apply(line, preview).expect(200).html();
        assertThat(essays.score(both)).isEqualTo(1.0);
        apply(line, outdated).expect(303);

        assertThat(List.of(both, without, later)).extracting(essays::score).containsExactly(0.7, 0.4, 0.3);
    }

    @Test
    void anAssistantGetsOnlyTheirCohorts() {
        var room = new ArrangedClass(essays.course());
        Client assistant = room.joining(room.inviteAssistant(room.addCohort("Mine")), "Assistant");
        essays.handingIn("The same.");
        long outside = essays.firstPending();
        Client own = room.joining(room.cohortLink("Mine"), "Own");
        essays.course().folder().answer(own, "why", "The same.").expect(200);

        assertThat(assistant
                        .get(essays.course().folder().api() + "/marking")
                        .json()
                        .get("pending"))
                .hasSize(1);
        assistant.get(essays.marking("/answers/" + outside)).expect(404);
        essays.mark(assistant, outside, 5).expect(404);
        essays.tick(assistant, essays.next(assistant), 1).expect(303);

        assertThat(essays.score(own)).isEqualTo(0.6);
        assertThat(essays.firstPending()).isEqualTo(outside);
    }

    @Test
    void aMarkerIsToldThatAnAnswerWasLateAndOfThePenaltyToCome() {
        essays.course().schedule("essay", "due", clock.instant().plus(Duration.ofMinutes(30)), "latePenalty", 0.2);
        essays.handingIn("In time.");
        Element inTime = essays.next(first);
        assertThat(inTime.ownerDocument().select("[data-late]")).isEmpty();
        essays.tick(first, inTime, 1).expect(303);

        clock.advance(Duration.ofHours(1));
        Client student = essays.handingIn("Too late.");
        assertThat(essays.next(first).ownerDocument().select("[data-late]").text())
                .contains("late", "20 percentage points");
        essays.mark(first, essays.firstPending(), 5).expect(204);
        assertThat(essays.score(student)).isEqualTo(0.8);
    }

    @Test
    void aMarkOutOfRangeOrOfNothingIsRefused() {
        essays.handingIn("Air.");
        essays.mark(first, essays.firstPending(), 5.5).expect(400);
        essays.mark(first, essays.firstPending(), -1).expect(400);
        essays.tick(first, essays.next(first)).expect(400);
        assertThat(essays.pending()).hasSize(1);
    }

    @Test
    void pointsThatWereGivenOutOfAnotherWholeAreRefused() {
        Client student = essays.handingIn("Air.");
        Element form = essays.next(first);

        assertThat(first.submit(form.attr("action"), "points", "2", "outOf", "2")
                        .expect(409)
                        .body())
                .contains("now worth 5");
        first.submit(
                        form.attr("action"),
                        "points",
                        "2",
                        "outOf",
                        form.select("[name=outOf]").val())
                .expect(303);
        assertThat(essays.score(student)).isEqualTo(0.4);
    }

    private Client.Reply apply(String line, Document preview) {
        return first.submit(
                essays.marking("/rubric"),
                "line",
                line,
                "points",
                "1,5",
                "stamp",
                preview.select("[name=stamp]").val());
    }
}
