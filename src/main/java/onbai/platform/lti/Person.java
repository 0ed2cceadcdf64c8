package onbai.platform.lti;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.platform.mail.Address;
import onbai.platform.text.OneLine;

/**
 * Someone as an LMS tells of them. What it keeps to itself is empty.
 *
 * @param number their student ID
 */
public record Person(String subject, String name, String email, String number, Role role) {
    private static final int LONGEST_NUMBER = 40;

    /** A launch gives a role in the course as a URI, which may name a sub-role. Moodle's roster gives the bare word. */
    private static final Pattern IN_COURSE =
            Pattern.compile("(?:http://purl\\.imsglobal\\.org/vocab/lis/v2/membership[#/])?(\\w+)(?:#\\w+)?");

    public enum Role {
        STUDENT,
        TEACHER,
        /** Such as a parent or a guest. */
        OTHER;

        static Role of(JsonNode roles) {
            Set<String> held = Streams.stream(roles)
                    .map(role -> IN_COURSE.matcher(role.asText().strip()))
                    .filter(Matcher::matches)
                    .map(role -> role.group(1))
                    .collect(toSet());
            if (!Collections.disjoint(held, Set.of("Instructor", "ContentDeveloper", "Administrator"))) {
                return TEACHER;
            } else if (held.contains("Learner")) {
                return STUDENT;
            }
            return Streams.stream(roles).anyMatch(role -> role.asText().endsWith("/person#Administrator"))
                    ? TEACHER
                    : OTHER;
        }
    }

    public boolean isStudent() {
        return role == Role.STUDENT;
    }

    /** A launch and a roster name a person's name and address alike, and the rest differently. */
    static Person of(JsonNode claims, String subject, JsonNode number, JsonNode roles) {
        String name = LtiClaims.line(claims.path("name"));
        if (name.isEmpty()) {
            name = (LtiClaims.line(claims.path("given_name")) + " " + LtiClaims.line(claims.path("family_name")))
                    .strip();
        }
        return new Person(
                subject,
                OneLine.cut(name, OneLine.LONGEST),
                Address.of(claims.path("email").asText("").strip()).orElse(""),
                OneLine.cut(LtiClaims.line(number), LONGEST_NUMBER),
                Role.of(roles));
    }
}
