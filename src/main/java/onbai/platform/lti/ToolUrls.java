package onbai.platform.lti;

/** The site's addresses that an LMS is told of. {@code site} has no closing slash. */
public record ToolUrls(String site) {
    public static final String REGISTER = "/lti/register";
    public static final String LOGIN = "/lti/login";
    public static final String LAUNCH = "/lti/launch";
    public static final String KEYS = "/lti/jwks";

    public String register(String code) {
        return site + REGISTER + "?code=" + code;
    }

    public String login() {
        return site + LOGIN;
    }

    public String launch() {
        return site + LAUNCH;
    }

    public String keys() {
        return site + KEYS;
    }
}
