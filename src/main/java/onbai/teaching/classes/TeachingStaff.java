package onbai.teaching.classes;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.learning.enrolment.Assistants;
import onbai.learning.enrolment.Cohort;
import onbai.people.account.AccessEnded;
import onbai.people.account.AuditLog;
import onbai.people.account.DeletingAccount;
import onbai.people.account.DismissingAdmin;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A course's instructors and assistants. They come by a link, since anyone can sign up with any address. */
@Singleton
public record TeachingStaff(Sql sql, Clock clock, Staff staff, Assistants assistants, AuditLog audit) {
    private static final Duration INVITATION_LIFE = Duration.ofDays(7);
    private static final int MOST_OPEN_INVITATIONS = 20;

    /** {@code cohortIds} are an assistant's. */
    public record Member(long id, String name, String email, boolean assistant, List<Long> cohortIds) {}

    /** {@code cohortIds} are an assistant's, and null for an instructor. */
    public record StaffInvitation(String code, @Nullable List<Long> cohortIds) {}

    /** Instructors first. */
    List<Member> of(LiveCourse course) {
        return sql.query("""
                select id, name, email, role = 'assistant' as assistant,
                       array(select cohort_id from assistant_cohort where (account_id, course_id) = (id, :course)) as cohort_ids
                from course_staff join account on id = account_id
                where course_id = :course and role <> 'author' order by assistant, folded_name""").bind("course", course.id()).mapTo(Member.class).list();
    }

    List<StaffInvitation> openInvitations(LiveCourse course) {
        return sql.query("""
                select code, cohort_ids from staff_invitation
                where course_id = :course and claimed_by is null and expires_at > :now order by expires_at""")
                .bindMap(Map.of("course", course.id(), "now", clock.instant()))
                .mapTo(StaffInvitation.class)
                .list();
    }

    void inviteInstructor(Classroom room) {
        invite(room.course(), List.of());
    }

    void inviteAssistant(Classroom room, List<Cohort> cohorts) {
        invite(room.course(), cohorts);
    }

    /** Call it in a transaction, so that a refusal spends no link. An assistant keeps the cohorts that they had. */
    void accept(String code, Viewer viewer, LiveCourse course) {
        List<Long> cohortIds = sql.query(
                        "update staff_invitation set claimed_by = :account where code = :code and claimed_by is null returning code, cohort_ids")
                .bindMap(Map.of("code", code, "account", viewer.id()))
                .mapTo(StaffInvitation.class)
                .findOne()
                .orElseThrow(Invitations::spent)
                .cohortIds();
        if (cohortIds == null) {
            staff.appoint(viewer, viewer.id(), course, Staff.Role.INSTRUCTOR);
        } else if (staff.roles(viewer, course).contains(Staff.Role.INSTRUCTOR)) {
            throw new Refusal(409, "classes.instructorCannotAssist");
        } else {
            staff.appoint(viewer, viewer.id(), course, Staff.Role.ASSISTANT);
            assistants.assign(
                    viewer.id(), course, Sets.union(assistants.cohortsOf(viewer.id(), course), Set.copyOf(cohortIds)));
        }
    }

    void assign(Classroom room, long account, List<Cohort> cohorts) {
        LiveCourse course = room.course();
        if (of(course).stream().noneMatch(member -> member.id() == account && member.assistant())) {
            throw new Refusal(404, "classes.noAssistant");
        }
        List<Long> ids = Lists.transform(cohorts, Cohort::id);
        sql.useTransaction(() -> {
            assistants.assign(account, course, ids);
            audit.add(room.viewer(), AuditLog.Action.COHORTS_ASSIGNED, account, course.id(), room.cohortNames(ids));
        });
    }

    void withdrawInvitations(long course) {
        sql.update("delete from staff_invitation where course_id = :course and claimed_by is null")
                .bind("course", course)
                .execute();
    }

    /** A course's open invitations go with a dismissed instructor, who has seen them. */
    void onDismissal(@Observes Staff.Dismissed dismissed) {
        if (dismissed.role() == Staff.Role.INSTRUCTOR) {
            withdrawInvitations(dismissed.course());
        }
    }

    void onAccessEnded(@Observes AccessEnded ended) {
        withdrawSeenBy(ended.account());
    }

    void onDeletion(@Observes DeletingAccount deleting) {
        withdrawSeenBy(deleting.account());
    }

    void onAdminDismissal(@Observes DismissingAdmin dismissing) {
        withdrawSeenBy(dismissing.account());
    }

    /** Whoever made or copied an open invitation could come back by it under another account. */
    private void withdrawSeenBy(long account) {
        sql.update("""
                delete from staff_invitation where claimed_by is null
                  and ((select admin from account where id = :account)
                       or course_id in (select course_id from course_staff where account_id = :account and role = 'instructor'))""").bind("account", account).execute();
    }

    void dismiss(Classroom room, long account, Staff.Role role) {
        if (account == room.viewer().id() && role == Staff.Role.INSTRUCTOR) {
            throw Refusal.invalid("classes.notYourself");
        }
        staff.dismiss(room.viewer(), account, room.course().id(), role);
    }

    private void invite(LiveCourse course, List<Cohort> assisted) {
        if (openInvitations(course).size() >= MOST_OPEN_INVITATIONS) {
            throw Refusal.invalid("classes.tooManyInvitations", MOST_OPEN_INVITATIONS);
        }
        sql.update("""
                insert into staff_invitation (code, course_id, expires_at, cohort_ids)
                values (:code, :course, :expires, nullif(:cohorts::bigint[], '{}'))""")
                .bindMap(Map.of("code", LinkCode.create(), "course", course.id()))
                .bind("expires", clock.instant().plus(INVITATION_LIFE))
                .bindArray("cohorts", Long.class, Lists.transform(assisted, Cohort::id))
                .execute();
    }
}
