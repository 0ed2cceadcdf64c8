package onbai.core.markdown;

import java.util.List;

/**
 * The lines of one item.
 *
 * @param options what follows the type on the opening line
 * @param inside without the opening and closing lines
 */
record ItemBlock(String type, String options, int line, int lastLine, List<Line> inside, String source) {}
