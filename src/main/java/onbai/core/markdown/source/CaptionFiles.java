package onbai.core.markdown.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.media.Recording;

/** The captions that lie beside recordings: for {@code talk.mp4}, {@code talk.vtt} and {@code talk.vi.vtt}. */
public final class CaptionFiles {
    private static final Pattern IN_LANGUAGE = Pattern.compile("(?s)(.+)\\.([a-z]{2,3}(?:-[A-Za-z0-9]{2,8})?)");
    private static final Pattern SIGNATURE = Pattern.compile("\uFEFF?WEBVTT(?:[ \t\r\n]|\\z)");
    private static final Pattern OTHER_FORMAT = Pattern.compile("(?i)\\.(?:srt|sbv|ass|ssa|ttml)$");
    private static final int SIGNATURE_BYTES = 10;

    /** {@code lang} is empty if the name does not say. */
    public record Captions(String file, String lang) {}

    private final ListMultimap<String, Captions> byStem = ArrayListMultimap.create();

    public void add(String file) {
        if (Recording.isCaptions(file) || OTHER_FORMAT.matcher(file).find()) {
            String stem = stem(file);
            byStem.get(stem).add(0, new Captions(file, ""));
            Matcher tagged = IN_LANGUAGE.matcher(stem);
            if (tagged.matches()) {
                byStem.put(tagged.group(1), new Captions(file, tagged.group(2)));
            }
        }
    }

    /** Those in other formats, which need a warning, only if none is WebVTT. */
    public List<Captions> beside(String recording) {
        List<Captions> all = List.copyOf(byStem.get(stem(recording)));
        List<Captions> usable = all.stream()
                .filter(captions -> Recording.isCaptions(captions.file()))
                .toList();
        return usable.isEmpty() ? all : usable;
    }

    /** A browser ignores any other file without a word. */
    public static boolean isWebVtt(Path file) {
        try (InputStream start = Files.newInputStream(file)) {
            return SIGNATURE
                    .matcher(new String(start.readNBytes(SIGNATURE_BYTES), UTF_8))
                    .lookingAt();
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String stem(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('.')));
    }
}
