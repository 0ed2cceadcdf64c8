package onbai.teaching.todo;

/** One thing that waits for staff, and the page where they deal with it. */
public record ToDo(String text, String url) {}
