/** What needs an instructor or an assistant, for their home page. Each feature says its own part as a {@link ToDoSource}. */
package onbai.teaching.todo;
