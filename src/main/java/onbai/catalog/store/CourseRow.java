package onbai.catalog.store;

import onbai.platform.web.LocalPath;

/**
 * A published course as the database has it now, on the site or off it.
 *
 * @param number of its current revision
 * @param digest of that revision
 */
public record CourseRow(
        long id, String slug, String title, boolean withdrawn, long revisionId, int number, String digest) {

    public String segment() {
        return LocalPath.segment(slug);
    }

    public String authorUrl() {
        return "/author/" + segment();
    }
}
