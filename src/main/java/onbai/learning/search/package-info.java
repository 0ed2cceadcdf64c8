/** Search over what a reader may see, blind to case and accents. Each replica builds its own index of a revision. */
package onbai.learning.search;
