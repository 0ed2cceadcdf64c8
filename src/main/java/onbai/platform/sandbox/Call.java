package onbai.platform.sandbox;

import java.util.List;

/**
 * A call of a function, or of a method once a call that {@code constructs} has made an object.
 *
 * @param arguments JSON values, as serialisable lists, maps, strings, numbers, booleans and nulls
 * @param reported whether what it returns is wanted
 */
public record Call(String name, List<?> arguments, boolean constructs, boolean reported) {}
