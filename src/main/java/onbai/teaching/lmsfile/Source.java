package onbai.teaching.lmsfile;

import java.util.List;

/**
 * A column of the course's gradebook.
 *
 * @param key stays the same when the course changes
 * @param titles what an LMS may call it, with its own title first
 * @param total it is the grade or "so far", and not a piece of work
 */
public record Source(String key, List<String> titles, boolean total) {
    public String title() {
        return titles.get(0);
    }
}
