package onbai.core.markdown.source;

import static onbai.core.markdown.source.CourseLimits.MEGABYTE;

import java.util.Locale;

/**
 * Counts what one reading of a course makes, from any thread, and stops it at the limits. A few small files can expand
 * to far more than memory holds, so whatever is kept or brought in must be added as soon as it is made.
 */
public final class Budget {
    private final long room;
    private long bytes;
    private int items;
    private String largestFile = "";
    private long largestBytes = -1;

    /** Stops the reading of the whole course. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Spent(String format, Object... arguments) {
            super(String.format(Locale.ENGLISH, format, arguments), null, false, false);
        }
    }

    /** @param room in bytes; it matters only if it is less than the limit of any course */
    public Budget(long room) {
        this.room = room;
    }

    /** A new count, for one file. */
    public Share of(String file) {
        return new Share(file);
    }

    private synchronized void add(Share share, long moreBytes, int moreItems) {
        bytes += moreBytes;
        items += moreItems;
        if (share.bytes > largestBytes) {
            largestBytes = share.bytes;
            largestFile = share.file;
        }
        if (items > CourseLimits.ITEMS) {
            throw new Spent("A course may hold %,d items. Split it into several courses.", CourseLimits.ITEMS);
        } else if (bytes > CourseLimits.COURSE_SIZE) {
            throw new Spent(
                    "A course may take %d MB once its includes and exercises are put in and its HTML is made. Split it,"
                            + " or shrink its largest lessons, such as %s (%.1f MB).",
                    CourseLimits.COURSE_SIZE / MEGABYTE, largestFile, (double) largestBytes / MEGABYTE);
        } else if (bytes > room) {
            throw new Spent(
                    "Beside what it holds already, the site has memory to read %d MB of this course, which takes more."
                            + " Ask its operator to raise the heap, or to publish on the server.",
                    Math.max(0, room) / MEGABYTE);
        }
    }

    /** What one file has taken. One thread uses it. */
    public final class Share {
        private final String file;
        private long bytes;

        private Share(String file) {
            this.file = file;
        }

        public long bytes() {
            return bytes;
        }

        /** Throws {@link PastLimit} once the file is too large, and {@link Spent} once the course is. */
        public void add(long moreBytes, int moreItems) {
            count(moreBytes, moreItems);
            if (bytes > CourseLimits.LESSON_SIZE) {
                throw PastLimit.tooLarge();
            }
        }

        /** As {@link #add}, where there is no lesson to give up. */
        public void count(long moreBytes, int moreItems) {
            bytes += moreBytes;
            Budget.this.add(this, moreBytes, moreItems);
        }
    }
}
