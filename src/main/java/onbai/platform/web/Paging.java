package onbai.platform.web;

/** One page of a long list, as tags/pager.html shows it. Pages count from 1. */
public record Paging(int page, int size, int total) {

    /** A page that does not exist becomes the nearest that does. */
    public Paging {
        page = Math.max(1, Math.min(page, (total + size - 1) / size));
    }

    public int offset() {
        return (page - 1) * size;
    }

    public int first() {
        return offset() + 1;
    }

    public int last() {
        return Math.min(total, offset() + size);
    }

    public boolean hasNext() {
        return last() < total;
    }
}
