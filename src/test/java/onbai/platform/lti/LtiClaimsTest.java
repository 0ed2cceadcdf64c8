package onbai.platform.lti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import onbai.people.account.Fields;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LtiClaimsTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Lms LMS = new Lms(
            1,
            "https://lms.example.edu",
            "i",
            "c",
            List.of(),
            "https://login.example.edu/auth",
            "https://sso.example.edu:443/token",
            "https://sso.example.edu/keys");

    @ParameterizedTest
    @CsvSource({
        "Learner, STUDENT",
        "~membership#Learner ~institution/person#Instructor, STUDENT",
        "~membership#Learner ~institution/person#Administrator, STUDENT",
        "~membership/Learner#NonCreditLearner, STUDENT",
        "~membership#Learner ~membership/Instructor#TeachingAssistant, TEACHER",
        "~membership#ContentDeveloper, TEACHER",
        "~system/person#Administrator, TEACHER",
        "~membership#Mentor ~institution/person#Student, OTHER",
        "'', OTHER"
    })
    void theRoleInTheCourseCounts(String roles, Person.Role expected) {
        assertThat(Person.Role.of(JSON.valueToTree(roles.replace("~", "http://purl.imsglobal.org/vocab/lis/v2/")
                        .split(" ", -1))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "https://LMS.example.edu:443/a?b, true",
        "https://sso.example.edu/x, true",
        "http://lms.example.edu/, false",
        "https://lms.example.edu:8443/, false",
        "https://lms.example.edu.other.invalid/, false",
        "https://lms.example.edu@other.invalid/, false",
        "//lms.example.edu/, false",
        "file:///lms.example.edu, false"
    })
    void onlyRegisteredOriginsAreCalled(String url, boolean called) {
        assertThat(LMS.serves(url)).isEqualTo(called);
    }

    @Property(seed = "25", tries = 300)
    void anyNameThatIsKeptCanBeAnAccounts(@ForAll String given, @ForAll String family) {
        JsonNode claims =
                JSON.valueToTree(Map.of("given_name", given.repeat(5), "family_name", family, "email", given));
        String name =
                Person.of(claims, "1", claims.path("none"), claims.path("none")).name();
        if (!name.isEmpty()) {
            assertThatCode(() -> Fields.name(name)).doesNotThrowAnyException();
        }
    }
}
