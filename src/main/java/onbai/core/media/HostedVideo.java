package onbai.core.media;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A video on another site.
 *
 * @param host the name that an admin lists to allow it
 * @param player the address of a page that plays it at once, and may be framed
 * @param isKnown false if the link is only supposed to be such a page
 */
public record HostedVideo(String host, String player, boolean isKnown) {
    private static final int LONGEST_ADDRESS = 2_000;
    private static final String YOUTUBE = "youtube.com";
    private static final String VIMEO = "vimeo.com";
    private static final Map<String, List<String>> OTHER_NAMES = Map.of(
            YOUTUBE, List.of("youtu.be", "m.youtube.com", "youtube-nocookie.com"),
            VIMEO, List.of("player.vimeo.com"));

    private static final Pattern ADDRESS = Pattern.compile("(?i)(?:https?:)?//([a-z0-9.-]++)([/?][!-~]*+)");
    private static final Pattern ON_YOUTUBE =
            Pattern.compile("/(?:watch\\?(?:[^#]*&)?v=|embed/|shorts/|live/|)(?!videoseries)([\\w-]{11})(?:[?&#].*)?");
    private static final Pattern START =
            Pattern.compile("[?&#](?:t|start)=(?:([0-9]{1,3})h)?(?:([0-9]{1,4})m)?(?:([0-9]{1,6})s?)?(?:[&#]|$)");
    /** An unlisted video has a second part. */
    private static final Pattern ON_VIMEO =
            Pattern.compile("/(?:video/)?([0-9]++)(?:(?:/|\\?(?:[^#]*&)?h=)([0-9a-f]++))?(?:[?&#].*)?");

    private static final Pattern ON_PEERTUBE =
            Pattern.compile("/(?:w|videos/watch|videos/embed)/([\\w-]{22}|[0-9a-f-]{36})(?:[?#].*)?");

    /** None for a site's front page, and for what is no video on a site whose addresses are known. */
    public static Optional<HostedVideo> at(String address) {
        Matcher parts = ADDRESS.matcher(address);
        if (address.length() > LONGEST_ADDRESS
                || !parts.matches()
                || parts.group(2).equals("/")) {
            return Optional.empty();
        }
        String host = hostOf(parts.group(1));
        String site = "https://" + parts.group(1).toLowerCase(Locale.ROOT);
        String rest = parts.group(2);
        Matcher video = (host.equals(YOUTUBE) ? ON_YOUTUBE : host.equals(VIMEO) ? ON_VIMEO : ON_PEERTUBE).matcher(rest);
        if (!video.matches()) {
            return OTHER_NAMES.containsKey(host)
                    ? Optional.empty()
                    : Optional.of(new HostedVideo(host, site + rest, false));
        }
        String id = video.group(1);
        int start = startSeconds(rest);
        String player = switch (host) {
            case YOUTUBE -> "https://www.youtube-nocookie.com/embed/" + id + "?autoplay=1&start=" + start;
            case VIMEO ->
                "https://player.vimeo.com/video/" + id + "?autoplay=1&dnt=1"
                        + (video.group(2) == null ? "" : "&h=" + video.group(2)) + "#t=" + start + "s";
            default -> site + "/videos/embed/" + id + "?autoplay=1&start=" + start + "s";
        };
        return Optional.of(new HostedVideo(host, player, true));
    }

    /** The one name of a site that has several. */
    public static String hostOf(String name) {
        String bare = name.toLowerCase(Locale.ROOT).replaceFirst("^www\\.", "");
        return OTHER_NAMES.keySet().stream()
                .filter(host -> otherNames(host).contains(bare))
                .findFirst()
                .orElse(bare);
    }

    /** Each may also have "www." before it. */
    public static List<String> otherNames(String host) {
        return OTHER_NAMES.getOrDefault(host, List.of());
    }

    private static int startSeconds(String address) {
        Matcher start = START.matcher(address);
        int seconds = 0;
        if (start.find()) {
            for (int part = 1; part <= start.groupCount(); part++) {
                seconds = 60 * seconds + (start.group(part) == null ? 0 : Integer.parseInt(start.group(part)));
            }
        }
        return seconds;
    }
}
